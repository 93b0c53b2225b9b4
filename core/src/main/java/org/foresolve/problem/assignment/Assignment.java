package org.foresolve.problem.assignment;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * Pairs agents with tasks, one to one. Every agent gets a task or, where tasks are fewer, every task gets an agent. The
 * variables are the allowed pairs, named {@code agent>task}.
 */
public final class Assignment implements Problem {
    private final List<String> agents;
    private final List<String> tasks;
    private final List<String> variables;
    private final BitSet unavailable;
    private final Pairs pairs;

    /** Takes the agent and the task of each allowed pair. */
    public Assignment(List<String> agents, List<String> tasks) {
        this(List.copyOf(agents), List.copyOf(tasks), names(agents, tasks), new BitSet());
    }

    private Assignment(List<String> agents, List<String> tasks, List<String> variables, BitSet unavailable) {
        this.agents = agents;
        this.tasks = tasks;
        this.variables = variables;
        this.unavailable = unavailable;
        Side agentSide = Side.of("agent", agents);
        Side taskSide = Side.of("task", tasks);
        Side rows = agentSide.names.size() <= taskSide.names.size() ? agentSide : taskSide;
        Side columns = agentSide.names.size() <= taskSide.names.size() ? taskSide : agentSide;
        this.pairs = new Pairs(rows.names.size(), columns.names.size(), rows.numbers, columns.numbers)
                .where(variable -> !unavailable.get(variable));
        checkFeasible(rows, columns);
    }

    /** Allows every pair. The variables go through the tasks for one agent after another. */
    public static Assignment complete(List<String> agents, List<String> tasks) {
        List<String> agentOfPair = new ArrayList<>();
        List<String> taskOfPair = new ArrayList<>();
        for (String agent : agents) {
            agentOfPair.addAll(Collections.nCopies(tasks.size(), agent));
            taskOfPair.addAll(tasks);
        }
        return new Assignment(agentOfPair, taskOfPair);
    }

    /** Restores what {@link #toFields()} stored. */
    public static Assignment from(Fields fields) {
        BitSet unavailable = new BitSet();
        for (int pair : fields.ints("unavailable")) {
            unavailable.set(pair);
        }
        List<String> agents = fields.texts("agents");
        List<String> tasks = fields.texts("tasks");
        return new Assignment(agents, tasks, names(agents, tasks), unavailable);
    }

    @Override
    public String type() {
        return "assignment";
    }

    @Override
    public List<String> variables() {
        return variables;
    }

    @Override
    public boolean hasFixedCardinality() {
        return true;
    }

    @Override
    public Solver newSolver() {
        return new AugmentingPaths(pairs);
    }

    @Override
    public FrontSolver newFrontSolver(FrontLimits limits) {
        return costs -> new TwoPhaseSearch(pairs, costs, limits).front(this);
    }

    @Override
    public Assignment without(BitSet unavailable) {
        BitSet all = unavailable.get(0, size());
        all.or(this.unavailable);
        return new Assignment(agents, tasks, variables, all);
    }

    @Override
    public Fields toFields() {
        return new Fields()
                .put("agents", agents)
                .put("tasks", tasks)
                .put("unavailable", unavailable.stream().toArray());
    }

    private static List<String> names(List<String> agents, List<String> tasks) {
        if (agents.isEmpty() || agents.size() != tasks.size()) {
            throw new InputException("An assignment has " + agents.size() + " agents and " + tasks.size()
                    + " tasks in its list of pairs. Give at least one pair, and an agent and a task for each.");
        }
        List<String> names = new ArrayList<>();
        for (int pair = 0; pair < agents.size(); pair++) {
            names.add(agents.get(pair) + ">" + tasks.get(pair));
        }
        return Names.distinct("pair", names);
    }

    /** Names a group with too few partners, which by Hall's theorem is the only possible obstacle. */
    private void checkFeasible(Side rows, Side columns) {
        BitSet crowded = new AugmentingPaths(pairs).crowdedRows(new double[size()]);
        if (crowded.isEmpty()) {
            return;
        }
        BitSet partners = new BitSet();
        for (int variable : pairs.variables) {
            if (crowded.get(pairs.rowOf[variable])) {
                partners.set(pairs.columnOf[variable]);
            }
        }
        String cause = partners.isEmpty() ? " has no available pair" : " can only take " + columns.list(partners);
        throw new InputException(
                "No assignment gives every " + rows.kind + " its own " + columns.kind + ": " + rows.list(crowded)
                        + cause + ". Allow another pair for " + (partners.isEmpty() ? "it." : "one of them."));
    }

    /** The distinct agents or tasks, and the number among them that each pair has. */
    private record Side(String kind, List<String> names, int[] numbers) {
        static Side of(String kind, List<String> nameOfPair) {
            Map<String, Integer> known = new LinkedHashMap<>();
            int[] numbers = new int[nameOfPair.size()];
            for (int pair = 0; pair < numbers.length; pair++) {
                Integer earlier = known.putIfAbsent(nameOfPair.get(pair), known.size());
                numbers[pair] = earlier == null ? known.size() - 1 : earlier;
            }
            return new Side(kind, List.copyOf(known.keySet()), numbers);
        }

        String list(BitSet members) {
            return kind
                    + (members.cardinality() == 1 ? " " : "s ")
                    + Names.list(members.stream().mapToObj(names::get).toList());
        }
    }
}
