package org.foresolve.io.problem;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.foresolve.io.road.Dimacs;
import org.foresolve.io.road.NodePlaces;
import org.foresolve.io.road.RoadNetwork;
import org.foresolve.io.road.Tntp;
import org.foresolve.io.table.Table;
import org.foresolve.problem.Problem;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;

/**
 * {@code type: shortest-path}. The {@code arcs} are a table, a TNTP network, or a map from objective to DIMACS file;
 * {@code source} and {@code target} are nodes or columns of the history; {@code nodes} gives coordinates for drawing.
 */
final class ShortestPathType implements ProblemType {
    private static final List<String> ENDS = List.of("source", "target");

    @Override
    public String name() {
        return ShortestPath.TYPE;
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        section.allow("type", "arcs", "nodes", "source", "target");
        if (section.isSection("arcs")) {
            return define(section, Dimacs.read(dimacsFiles(section.section("arcs"))));
        }
        Path arcs = section.path("arcs");
        if (hasExtension(arcs, ".tntp")) {
            return define(section, Tntp.read(arcs));
        }
        if (!hasExtension(arcs, ".gr")) {
            ArcTable table = ArcTable.read(section);
            return define(section, table.graph(), table.costs());
        }
        if (objectives.size() != 1) {
            throw section.error(
                    "arcs",
                    "A DIMACS file holds one objective. Name the file of each, as in {time: time.gr, toll: toll.gr}.");
        }
        return define(section, Dimacs.read(Map.of(objectives.get(0).name(), arcs)));
    }

    @Override
    public Problem restore(Fields fields) {
        return ShortestPath.from(fields);
    }

    private static Map<String, Path> dimacsFiles(Section arcs) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (String objective : arcs.keys()) {
            files.put(objective, arcs.path(objective));
        }
        return files;
    }

    private static ProblemDefinition define(Section section, RoadNetwork network) {
        return define(section, network.graph(), KnownCosts.of(network.columns()));
    }

    private static ProblemDefinition define(Section section, Graph graph, KnownCosts costs) {
        Map<String, String> columns = new HashMap<>();
        List<String> fixedEnds = new ArrayList<>();
        for (String end : ENDS) {
            Optional<String> column = section.column(end);
            if (column.isPresent()) {
                columns.put(end, column.get());
            } else if (graph.indexOf(section.text(end)) < 0) {
                throw Names.unknown("node", section.text(end), graph.nodes()).at(section.place(end));
            } else {
                fixedEnds.add(section.text(end));
            }
        }
        // An end that each instance names stands at the other end until then, since the empty route always exists.
        if (fixedEnds.isEmpty()) {
            fixedEnds.add(graph.nodes().get(0));
        }
        Graph placed = section.has("nodes") ? withCoordinates(section, graph) : graph;
        try {
            return ProblemDefinition.of(new ShortestPath(placed, fixedEnds.get(0), fixedEnds.get(fixedEnds.size() - 1)))
                    .withKnownCosts(costs)
                    .withParameterColumns(columns);
        } catch (InputException e) {
            throw e.at(section.place("target"));
        }
    }

    private static Graph withCoordinates(Section section, Graph graph) {
        Path nodes = section.path("nodes");
        if (hasExtension(nodes, ".tntp")) {
            return Tntp.readNodes(nodes, graph);
        }
        if (hasExtension(nodes, ".co")) {
            return Dimacs.readNodes(nodes, graph);
        }
        try (Table table = section.table("nodes")) {
            return NodePlaces.read(table, graph);
        }
    }

    private static boolean hasExtension(Path file, String extension) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(extension) || name.endsWith(extension + ".gz");
    }
}
