package org.foresolve.milp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.foresolve.io.table.Table;
import org.foresolve.milp.engine.SolveLimits;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.LinearObjective;
import org.foresolve.milp.model.Variable;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/**
 * Any linear or mixed-integer model, with costs for its variables that come from outside. Read one with
 * {@code Milp.of(ModelFiles.read(file))}, or build one with {@link LinearModel#builder()}.
 */
public final class Milp implements Problem {
    public static final String TYPE = "milp";

    private final LinearModel model;
    private final List<String> variables;
    private final double[] constants;
    private final SolveLimits limits;
    private final AtomicBoolean wasUnbounded;

    Milp(LinearModel model, double[] constants, SolveLimits limits) {
        this(model, model.variables().stream().map(Variable::name).toList(), constants, limits, new AtomicBoolean());
    }

    private Milp(
            LinearModel model,
            List<String> variables,
            double[] constants,
            SolveLimits limits,
            AtomicBoolean wasUnbounded) {
        this.model = model;
        this.variables = variables;
        this.constants = constants;
        this.limits = limits;
        this.wasUnbounded = wasUnbounded;
    }

    /** Returns the problem that is solved to optimality. The constants of the model's objectives count, by position. */
    public static Milp of(LinearModel model) {
        return of(model, SolveLimits.NONE);
    }

    /** Does the same with a gap and a time limit for each solve. */
    public static Milp of(LinearModel model, SolveLimits limits) {
        double[] constants = model.objectives().stream()
                .mapToDouble(LinearObjective::constantCost)
                .toArray();
        return new Milp(model, constants, limits);
    }

    /** Restores what {@link #toFields()} stored. */
    public static Milp from(Fields fields) {
        return new Milp(LinearModel.from(fields.child("model")), fields.doubles("constants"), SolveLimits.from(fields));
    }

    public LinearModel model() {
        return model;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public List<String> variables() {
        return variables;
    }

    @Override
    public Solver newSolver() {
        return new MilpSolver(this);
    }

    @Override
    public FrontSolver newFrontSolver(FrontLimits frontLimits) {
        return new MilpFrontSolver(this, frontLimits);
    }

    @Override
    public void requireBounded(double[][] costs) {
        new MilpSolver(this).requireBounded(costs);
    }

    @Override
    public double value(int objective, double[] costs, Decision decision) {
        return decision.dot(costs) + (objective < constants.length ? constants[objective] : 0);
    }

    @Override
    public boolean isBinary() {
        for (Variable variable : model.variables()) {
            if (!variable.integer() || variable.lower() < 0 || variable.upper() > 1) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    /** Takes right-hand sides by the names of their constraints. */
    @Override
    public Milp with(Map<String, String> parameters) {
        Map<String, Double> sides = new HashMap<>();
        parameters.forEach((constraint, text) -> sides.put(constraint, rightHandSide(constraint, text)));
        return variant(model.withRightHandSides(sides));
    }

    @Override
    public Milp without(BitSet unavailable) {
        List<Variable> changed = new ArrayList<>(model.variables());
        unavailable.get(0, size()).stream()
                .forEach(index -> changed.set(index, changed.get(index).within(0, 0)));
        return variant(new LinearModel(changed, model.constraints(), model.objectives()));
    }

    @Override
    public Fields toFields() {
        return limits.toFields().put("model", model.toFields()).put("constants", constants);
    }

    SolveLimits limits() {
        return limits;
    }

    /** Returns true once, for this problem and its variants together. */
    boolean isFirstUnboundedSolve() {
        return !wasUnbounded.getAndSet(true);
    }

    private Milp variant(LinearModel changed) {
        return new Milp(changed, variables, constants, limits, wasUnbounded);
    }

    private static double rightHandSide(String constraint, String text) {
        double value = Table.plainNumber(text);
        if (!(Math.abs(value) < LinearModel.INFINITE)) {
            throw new InputException(
                    "The right-hand side of '" + constraint + "' is '" + text + "'. Give a number such as 20 or 0.5.");
        }
        return value;
    }
}
