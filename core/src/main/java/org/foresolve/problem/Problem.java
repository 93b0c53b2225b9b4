package org.foresolve.problem;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.foresolve.pareto.Decision;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * The feasible decisions, apart from their costs. A problem is an immutable recipe: solvers hold all working state.
 *
 * <p>Everything is minimised. The costs of a maximised objective are negated before they come here.
 */
public interface Problem {
    /** The type of a problem that is known only through its user's solver. */
    String CUSTOM = "custom";

    /** Returns a problem with your own solver, which must return 0/1 decisions or the vertices of a polytope. */
    static Problem of(List<String> variables, Supplier<Solver> solvers) {
        return new CustomProblem(Names.distinct("variable", variables), solvers);
    }

    /** Returns the name that problem files and model files use, such as {@code knapsack}. */
    String type();

    /** Returns the variables' distinct names, in the order of every cost vector and decision. */
    List<String> variables();

    default int size() {
        return variables().size();
    }

    Solver newSolver();

    /** Returns a solver of fronts. Unless overridden, it finds the supported points alone, by weighted sums. */
    default FrontSolver newFrontSolver(FrontLimits limits) {
        return new SupportedFrontSolver(this, limits);
    }

    /** Refuses true costs that have no optimum. A {@link Solver} floors such costs, since predictions may well be so. */
    default void requireBounded(double[][] costs) {}

    /** Returns what a decision costs in one objective, any constant included. */
    default double value(int objective, double[] costs, Decision decision) {
        return decision.dot(costs);
    }

    /** Returns whether every variable is 0 or 1 in every decision. */
    default boolean isBinary() {
        return true;
    }

    /** Returns whether the structure shows that every decision takes equally many variables. */
    default boolean hasFixedCardinality() {
        return false;
    }

    /** Returns whether a solve takes milliseconds, so that pooling solutions and caching fronts pay. */
    default boolean isSlow() {
        return false;
    }

    /**
     * Returns this problem with other values for some parameters, such as {@code source}, {@code count}, or the name of
     * a capacity or a constraint. The variables stay the same, and whatever is large is shared.
     */
    default Problem with(Map<String, String> parameters) {
        throw new InputException("A " + type() + " problem has no parameter that can change between instances.");
    }

    /** Returns this problem with the given variables held at 0. The variables stay the same. */
    default Problem without(BitSet unavailable) {
        throw new InputException("A " + type() + " problem cannot have unavailable variables.");
    }

    /** Returns all that the type's {@code from(Fields)} needs to make this problem again. */
    Fields toFields();
}
