package org.foresolve.milp;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.foresolve.milp.engine.CpSat;
import org.foresolve.milp.engine.Engine;
import org.foresolve.milp.engine.MathProgram;
import org.foresolve.milp.engine.Outcome;
import org.foresolve.milp.model.Constraint;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.Terms;
import org.foresolve.milp.model.Variable;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.robust.ExtensibleSolver;
import org.foresolve.support.InputException;
import org.jspecify.annotations.Nullable;

/** Solves a {@link Milp} on the engine that suits its variables, and says why when there is no optimum. */
final class MilpSolver implements ExtensibleSolver {
    /** Integers up to this size leave CP-SAT's 64 bits enough digits for the coefficients. */
    static final double SMALL_INTEGER = 1e7;

    private final Milp problem;
    private final LinearModel model;
    private final Rays rays;
    private @Nullable Engine engine;

    MilpSolver(Milp problem) {
        this.problem = problem;
        model = problem.model();
        rays = new Rays(model);
        for (Variable variable : model.variables()) {
            if (variable.lower() > variable.upper()) {
                throw new InputException("The model is infeasible: no value of '" + variable.name()
                        + "' is both at least " + variable.lower() + " and at most " + variable.upper() + ".");
            }
        }
    }

    static InputException infeasible() {
        return new InputException("The model is infeasible: no decision meets all of its constraints."
                + " Check the right-hand sides, the bounds and which variables are available.");
    }

    /** Predicted and surrogate costs can be unbounded where no true ones are. Such gains are solved as 0. */
    @Override
    public void minimize(double[] costs, double[] decision) {
        double[] bounded = costs.clone();
        int firstGaining = -1;
        while (!problem.limits().solve(engine(), bounded, decision)) {
            BitSet gaining = rays.gaining(bounded);
            if (gaining.isEmpty()) {
                throw infeasible();
            }
            gaining.stream().forEach(variable -> bounded[variable] = 0);
            firstGaining = gaining.nextSetBit(0);
        }
        if (firstGaining >= 0 && problem.isFirstUnboundedSolve()) {
            System.getLogger("org.foresolve")
                    .log(
                            Level.WARNING,
                            "The model is unbounded for some predicted costs: " + growth(firstGaining)
                                    + " Such gains are solved as 0. Give the variable bounds to avoid that.");
        }
    }

    @Override
    public void minimize(double[] costs, List<Cut> cuts, double[] solution) {
        List<Variable> variables = new ArrayList<>(model.variables());
        while (variables.size() < costs.length) {
            variables.add(new Variable("", 0, Double.POSITIVE_INFINITY, false));
        }
        List<Constraint> constraints = new ArrayList<>(model.constraints());
        for (Cut cut : cuts) {
            Terms terms = new Terms(cut.variables(), cut.coefficients());
            constraints.add(new Constraint("", terms, Double.NEGATIVE_INFINITY, 0, 0));
        }
        if (!problem.limits().solve(new MathProgram(variables, constraints), costs, solution)) {
            throw noOptimum(Arrays.copyOf(costs, problem.size()));
        }
    }

    /** Returns the one-point front of one objective's true costs. */
    Front optimum(double[] costs, FrontBudget budget) {
        double[] values = new double[costs.length];
        Outcome outcome = problem.limits().solve(engine(), costs, values, budget);
        if (outcome == Outcome.NO_OPTIMUM) {
            throw noOptimum(costs);
        }
        Decision decision = Decision.of(values);
        double[][] points = {{problem.value(0, costs, decision)}};
        return new Front(points, List.of(decision), problem.limits().proves(outcome));
    }

    void requireBounded(double[][] costs) {
        for (double[] objective : costs) {
            if (!rays.gaining(objective).isEmpty()) {
                throw noOptimum(objective);
            }
        }
    }

    private InputException noOptimum(double[] costs) {
        BitSet gaining = rays.gaining(costs);
        if (gaining.isEmpty()
                || !problem.limits().solve(engine(), new double[costs.length], new double[costs.length])) {
            return infeasible();
        }
        return new InputException("The model is unbounded: " + growth(gaining.nextSetBit(0))
                + " Bound the variable, or check the objective's sense.");
    }

    private String growth(int variable) {
        return "'" + problem.variables().get(variable) + "' can improve an objective without limit.";
    }

    private Engine engine() {
        if (engine == null) {
            engine = model.variables().stream().allMatch(v -> v.integer() && v.reach() <= SMALL_INTEGER)
                    ? CpSat.of(model.variables(), model.constraints())
                    : new MathProgram(model.variables(), model.constraints());
        }
        return engine;
    }
}
