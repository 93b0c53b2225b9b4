package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.problem.path.Graph;

/**
 * A table with the columns {@code from}, {@code to} and perhaps {@code arc}.
 *
 * @param graph one arc for each row
 * @param costs the other columns
 */
public record ArcTable(Graph graph, KnownCosts costs) {
    /** Reads the table that the key {@code arcs} names. */
    public static ArcTable read(Section section) {
        try (Table table = section.table("arcs")) {
            int from = table.column("from");
            int to = table.column("to");
            int arc = table.find("arc");
            KnownCosts.Collector costs = new KnownCosts.Collector(table, from, to, arc);
            List<String> starts = new ArrayList<>();
            List<String> ends = new ArrayList<>();
            Set<String> names = new LinkedHashSet<>();
            Map<String, String> nodes = new HashMap<>();
            while (table.next()) {
                starts.add(node(table, from, nodes));
                ends.add(node(table, to, nodes));
                if (arc != Table.ABSENT && !names.add(table.name(arc))) {
                    throw table.error(arc, "The arc " + table.quote(arc) + " is listed twice. Give each its own name.");
                }
                costs.addRow();
            }
            if (starts.isEmpty()) {
                throw table.noRows();
            }
            Graph graph = names.isEmpty() ? Graph.of(starts, ends) : Graph.of(List.copyOf(names), starts, ends);
            return new ArcTable(graph, costs.build());
        }
    }

    /** Returns a node's name. One that is nearly another's is more likely a slip that cuts the network than a node. */
    private static String node(Table table, int column, Map<String, String> spellings) {
        String name = table.name(column);
        String first = spellings.putIfAbsent(Spelling.key(name), name);
        if (first != null && !first.equals(name)) {
            throw table.error(
                    column,
                    "The node " + table.quote(column) + " was spelled '" + first
                            + "' before. Spell it one way or, if they are two nodes, give them clearly different names.");
        }
        return name;
    }
}
