package org.foresolve.milp;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.io.problem.KnownCosts;
import org.foresolve.io.problem.ProblemDefinition;
import org.foresolve.io.problem.ProblemType;
import org.foresolve.io.problem.Section;
import org.foresolve.io.table.Spelling;
import org.foresolve.milp.engine.SolveLimits;
import org.foresolve.milp.format.ModelFiles;
import org.foresolve.milp.model.Constraint;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.LinearObjective;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;

/**
 * {@code type: milp}. The {@code model} is an LP or MPS file; {@code right-hand-sides} gives numbers or columns of the
 * history by constraint; {@code gap} and {@code time-limit} let each solve stop early.
 */
public final class MilpType implements ProblemType {
    private static final String MODEL = "model";
    private static final String RIGHT_HAND_SIDES = "right-hand-sides";

    @Override
    public String name() {
        return Milp.TYPE;
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        section.allow("type", MODEL, RIGHT_HAND_SIDES, SolveLimits.GAP, SolveLimits.TIME_LIMIT);
        LinearModel model = ModelFiles.read(section.path(MODEL));
        Map<String, LinearObjective> matches = match(objectives, model.objectives());
        warnIfNoneIsUsed(section, model, matches);
        Map<String, double[]> known = new LinkedHashMap<>();
        double[] constants = new double[objectives.size()];
        for (int index = 0; index < constants.length; index++) {
            Objective objective = objectives.get(index);
            LinearObjective stated = matches.get(objective.name());
            if (stated != null) {
                requireSameSense(section, objective, stated.objective());
                known.put(
                        objective.name(),
                        stated.terms().toDense(model.variables().size(), 1));
                constants[index] = stated.constantCost();
            }
        }
        Milp problem = new Milp(model, constants, SolveLimits.read(section));
        return define(problem, section.optionalSection(RIGHT_HAND_SIDES))
                .withKnownCosts(KnownCosts.of(known))
                .fillingIn();
    }

    @Override
    public Problem restore(Fields fields) {
        return Milp.from(fields);
    }

    /** Pairs objectives by name and then, if the file has as many, the rest in their order. */
    private static Map<String, LinearObjective> match(List<Objective> wanted, List<LinearObjective> stated) {
        Map<String, LinearObjective> matches = new HashMap<>();
        List<LinearObjective> left = new ArrayList<>(stated);
        for (Objective objective : wanted) {
            String key = Spelling.key(objective.name());
            for (int index = 0; index < left.size(); index++) {
                if (Spelling.key(left.get(index).objective().name()).equals(key)) {
                    matches.put(objective.name(), left.remove(index));
                    break;
                }
            }
        }
        if (wanted.size() == stated.size()) {
            for (Objective objective : wanted) {
                matches.computeIfAbsent(objective.name(), unmatched -> left.remove(0));
            }
        }
        return matches;
    }

    private static void warnIfNoneIsUsed(Section section, LinearModel model, Map<String, LinearObjective> matches) {
        List<String> unused = model.objectives().stream()
                .filter(stated -> stated.terms().size() > 0)
                .map(stated -> stated.objective().name())
                .toList();
        if (matches.isEmpty() && !unused.isEmpty()) {
            System.getLogger("org.foresolve")
                    .log(
                            Level.WARNING,
                            section.place(MODEL) + ": No objective has the name of one in the model ("
                                    + Names.list(unused) + "), so the model's own costs are not used.");
        }
    }

    private static void requireSameSense(Section section, Objective wanted, Objective stated) {
        if (wanted.maximized() != stated.maximized()) {
            throw section.error(
                    MODEL,
                    "The model " + sense(stated) + " '" + stated.name() + "', but the problem file " + sense(wanted)
                            + " it as '" + wanted.name() + "'. Change one of the two. An MPS file minimises unless its"
                            + " OBJSENSE is MAX.");
        }
    }

    private static String sense(Objective objective) {
        return objective.maximized() ? "maximises" : "minimises";
    }

    private static ProblemDefinition define(Milp problem, Section sides) {
        sides.allow(problem.model().constraints().stream().map(Constraint::name).toList());
        Map<String, String> fixed = new HashMap<>();
        Map<String, String> columns = new HashMap<>();
        for (String constraint : sides.keys()) {
            sides.column(constraint)
                    .ifPresentOrElse(
                            column -> columns.put(constraint, column),
                            () -> fixed.put(constraint, Double.toString(sides.number(constraint))));
        }
        return ProblemDefinition.of(problem.with(fixed)).withParameterColumns(columns);
    }
}
