package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.foresolve.io.table.NaturalOrder;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.problem.Problem;
import org.foresolve.problem.assignment.Assignment;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** {@code type: assignment}. The rows of {@code pairs} are the variables, in natural order whatever the file's. */
final class AssignmentType implements ProblemType {
    private static final String PAIRS = "pairs";

    @Override
    public String name() {
        return "assignment";
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        try (Table table = section.allow("type", PAIRS).table(PAIRS)) {
            int agent = table.column("agent");
            int task = table.column("task");
            KnownCosts.Collector columns = new KnownCosts.Collector(table, agent, task);
            Map<Pair, Integer> rows = new TreeMap<>();
            while (table.next()) {
                Pair pair = new Pair(
                        Spelling.withoutZeroFraction(table.name(agent)),
                        Spelling.withoutZeroFraction(table.name(task)));
                if (rows.put(pair, rows.size()) != null) {
                    throw table.error("The agent " + table.quote(agent) + " is paired with the task "
                            + table.quote(task) + " twice. Keep one row for each pair.");
                }
                columns.addRow();
            }
            if (rows.isEmpty()) {
                throw table.noRows();
            }
            return ProblemDefinition.of(assignment(rows.keySet(), table))
                    .withKnownCosts(columns.build().reordered(rows.values()));
        }
    }

    @Override
    public Problem restore(Fields fields) {
        return Assignment.from(fields);
    }

    private static Assignment assignment(Collection<Pair> pairs, Table table) {
        List<String> agents = new ArrayList<>();
        List<String> tasks = new ArrayList<>();
        for (Pair pair : pairs) {
            agents.add(pair.agent);
            tasks.add(pair.task);
        }
        try {
            return new Assignment(agents, tasks);
        } catch (InputException e) {
            throw e.at(table.label());
        }
    }

    private record Pair(String agent, String task) implements Comparable<Pair> {
        @Override
        public int compareTo(Pair other) {
            return agent.equals(other.agent)
                    ? NaturalOrder.INSTANCE.compare(task, other.task)
                    : NaturalOrder.INSTANCE.compare(agent, other.agent);
        }
    }
}
