package org.foresolve.milp.tour;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.io.problem.ArcTable;
import org.foresolve.io.problem.KnownCosts;
import org.foresolve.io.problem.ProblemDefinition;
import org.foresolve.io.problem.ProblemType;
import org.foresolve.io.problem.Section;
import org.foresolve.io.road.NodePlaces;
import org.foresolve.io.table.Table;
import org.foresolve.milp.engine.SolveLimits;
import org.foresolve.milp.format.Tsplib;
import org.foresolve.problem.Problem;
import org.foresolve.problem.path.Graph;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/**
 * {@code type: tour}. Either {@code cities} is a TSPLIB file or a map from objective to such a file, or {@code arcs} is
 * a table; {@code nodes} gives coordinates for drawing; {@code gap} and {@code time-limit} let each solve stop early.
 */
public final class TourType implements ProblemType {
    private static final String CITIES = "cities";
    private static final String ARCS = "arcs";
    private static final String NODES = "nodes";

    @Override
    public String name() {
        return Tour.TYPE;
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        section.allow("type", CITIES, ARCS, NODES, SolveLimits.GAP, SolveLimits.TIME_LIMIT);
        if (section.has(CITIES) == section.has(ARCS)) {
            throw section.error(CITIES, "Give either 'cities' (a TSPLIB file) or 'arcs' (a table), and not both.");
        }
        ArcTable arcs = section.has(ARCS) ? ArcTable.read(section) : readCities(section, objectives);
        Graph graph = section.has(NODES) ? placed(section, arcs.graph()) : arcs.graph();
        SolveLimits limits = SolveLimits.read(section);
        try {
            return ProblemDefinition.of(Tour.of(graph, limits)).withKnownCosts(arcs.costs());
        } catch (InputException e) {
            throw e.at(section.place(ARCS));
        }
    }

    @Override
    public Problem restore(Fields fields) {
        return Tour.from(fields);
    }

    private static ArcTable readCities(Section section, List<Objective> objectives) {
        if (!section.isSection(CITIES) || section.section(CITIES).keys().isEmpty()) {
            Tsplib.Cities cities = Tsplib.read(section.path(CITIES));
            String name = objectives.size() == 1 ? objectives.get(0).name() : "distance";
            return new ArcTable(cities.graph(), KnownCosts.of(Map.of(name, cities.distances())));
        }
        Section files = section.section(CITIES);
        Map<String, double[]> columns = new LinkedHashMap<>();
        List<Graph> graphs = new ArrayList<>();
        for (String objective : files.keys()) {
            Tsplib.Cities cities = Tsplib.read(files.path(objective));
            graphs.add(cities.graph());
            int count = cities.graph().nodes().size();
            int expected = graphs.get(0).nodes().size();
            if (count != expected) {
                throw files.error(
                        objective,
                        "This file has " + count + " cities, and the first " + expected + ". Use the same in each.");
            }
            columns.put(objective, cities.distances());
        }
        return new ArcTable(graphs.get(0), KnownCosts.of(columns));
    }

    private static Graph placed(Section section, Graph graph) {
        try (Table table = section.table(NODES)) {
            return NodePlaces.read(table, graph);
        }
    }
}
