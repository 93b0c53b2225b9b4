package org.foresolve.io.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.foresolve.io.history.Subject;
import org.foresolve.problem.Problem;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;
import org.jspecify.annotations.Nullable;

/** The task that a problem file defines. */
final class DefinedTask implements Subject {
    private final Section root;
    private final List<Objective> objectives;
    private final Tradeoffs tradeoffs;
    private final ProblemDefinition definition;

    DefinedTask(Section root) {
        this.root = root;
        Section problem = root.section("problem");
        objectives = ObjectivesSection.read(root);
        tradeoffs = TradeoffsSection.read(root.optionalSection("tradeoffs"), objectives);
        definition = type(problem).read(problem, objectives);
        // A fault shows now, and not after a long history has been read.
        robustness(variables().size());
    }

    @Override
    public List<Objective> objectives() {
        return objectives;
    }

    @Override
    public List<String> variables() {
        Problem problem = definition.problem();
        return problem == null ? List.of() : problem.variables();
    }

    @Override
    public Task task(List<String> variables) {
        Problem problem = definition.problem();
        return new Task(
                problem == null ? definition.overVariables().apply(variables) : problem,
                objectives,
                tradeoffs,
                robustness(variables.size()));
    }

    @Override
    public Optional<double[]> knownCosts(Objective objective) {
        return definition.knownCosts().find(objective.name());
    }

    @Override
    public boolean fillsIn() {
        return definition.fillsIn();
    }

    Map<String, String> parameterColumns() {
        return definition.parameterColumns();
    }

    /** Returns known costs that must be there. */
    double[] ownCosts(Objective objective) {
        Optional<double[]> costs = knownCosts(objective);
        if (costs.isEmpty()) {
            List<String> known = definition.knownCosts().names();
            throw root.error(
                    "objectives",
                    "The problem's own files have no values for '" + objective.name() + "'. Give a table of costs"
                            + (known.isEmpty() ? "." : ", or name one of: " + Names.list(known) + "."));
        }
        return costs.get();
    }

    private @Nullable Robustness robustness(int variables) {
        return root.has("robustness")
                ? new RobustnessSection(root.section("robustness"), objectives, definition.knownCosts()).read(variables)
                : null;
    }

    private static ProblemType type(Section problem) {
        String name = problem.text("type");
        try {
            return ProblemTypes.named(name);
        } catch (InputException e) {
            throw e.at(problem.place("type"));
        }
    }
}
