package org.foresolve.milp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.foresolve.milp.engine.MathProgram;
import org.foresolve.milp.engine.SolveLimits;
import org.foresolve.milp.model.Constraint;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.Variable;

/** The directions in which a model's decisions can move for ever, which are what makes costs unbounded. */
final class Rays {
    private static final double TOLERANCE = 1e-9;

    private final LinearModel model;

    Rays(LinearModel model) {
        this.model = model;
    }

    /** Returns the variables that gain along a direction in which the total falls for ever. Without one, none. */
    BitSet gaining(double[] costs) {
        BitSet gaining = new BitSet();
        double[] ray = new double[costs.length];
        if (!canGain(costs) || !SolveLimits.NONE.solve(cone(), costs, ray)) {
            return gaining;
        }
        double change = 0;
        for (int variable = 0; variable < ray.length; variable++) {
            double step = costs[variable] * ray[variable];
            change += step + TOLERANCE * Math.abs(step);
            gaining.set(variable, step < 0);
        }
        return change < 0 ? gaining : new BitSet();
    }

    private boolean canGain(double[] costs) {
        for (int index = 0; index < costs.length; index++) {
            Variable variable = model.variables().get(index);
            if (costs[index] != 0 && Double.isInfinite(costs[index] < 0 ? variable.upper() : variable.lower())) {
                return true;
            }
        }
        return false;
    }

    private MathProgram cone() {
        List<Variable> steps = new ArrayList<>();
        for (Variable variable : model.variables()) {
            steps.add(new Variable(
                    "", Math.signum(direction(variable.lower())), Math.signum(direction(variable.upper())), false));
        }
        List<Constraint> rows = new ArrayList<>();
        for (Constraint row : model.constraints()) {
            rows.add(new Constraint("", row.terms(), direction(row.lower()), direction(row.upper()), 0));
        }
        return new MathProgram(steps, rows);
    }

    private static double direction(double limit) {
        return Double.isInfinite(limit) ? limit : 0;
    }
}
