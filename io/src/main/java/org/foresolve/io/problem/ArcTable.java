package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
            while (table.next()) {
                starts.add(table.name(from));
                ends.add(table.name(to));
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
}
