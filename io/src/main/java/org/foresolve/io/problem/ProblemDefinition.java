package org.foresolve.io.problem;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.foresolve.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code problem} section says. The files behind it are recorded by {@link Section#path}.
 *
 * @param problem the problem, unless the data names its variables. A parameter that names a column has any valid value.
 * @param overVariables makes the problem from the variables that the data names
 * @param knownCosts what serves {@code front} without a table of costs, and a robustness scale
 * @param fillsIn whether a variable that the history lacks takes its known cost, or 0 if the objective has none
 * @param parameterColumns the history column of each parameter that names one, for {@link Problem#with}
 */
public record ProblemDefinition(
        @Nullable Problem problem,
        Function<List<String>, Problem> overVariables,
        KnownCosts knownCosts,
        boolean fillsIn,
        Map<String, String> parameterColumns) {
    public ProblemDefinition {
        parameterColumns = Collections.unmodifiableMap(new TreeMap<>(parameterColumns));
    }

    public static ProblemDefinition of(Problem problem) {
        return new ProblemDefinition(problem, variables -> problem, KnownCosts.NONE, false, Map.of());
    }

    /** Returns the definition of a problem whose variables the data names. */
    public static ProblemDefinition over(Function<List<String>, Problem> problems) {
        return new ProblemDefinition(null, problems, KnownCosts.NONE, false, Map.of());
    }

    public ProblemDefinition withKnownCosts(KnownCosts costs) {
        return new ProblemDefinition(problem, overVariables, costs, fillsIn, parameterColumns);
    }

    /** Lets the known costs stand in for the variables that a history lacks. */
    public ProblemDefinition fillingIn() {
        return new ProblemDefinition(problem, overVariables, knownCosts, true, parameterColumns);
    }

    /** Takes a map from parameter to history column. */
    public ProblemDefinition withParameterColumns(Map<String, String> columns) {
        return new ProblemDefinition(problem, overVariables, knownCosts, fillsIn, columns);
    }
}
