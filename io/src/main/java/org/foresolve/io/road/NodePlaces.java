package org.foresolve.io.road;

import java.util.Arrays;
import org.foresolve.io.table.Table;
import org.foresolve.problem.path.Graph;
import org.foresolve.support.InputException;

/** Gathers the coordinates of a graph's nodes. A file may list more nodes than the graph has, but not fewer. */
public final class NodePlaces {
    private final Graph graph;
    private final double[] x;
    private final double[] y;

    NodePlaces(Graph graph) {
        this.graph = graph;
        this.x = new double[graph.nodes().size()];
        Arrays.fill(x, Double.NaN);
        this.y = x.clone();
    }

    /** Returns the graph with the coordinates in a table's columns {@code node}, {@code x} and {@code y}. */
    public static Graph read(Table table, Graph graph) {
        NodePlaces places = new NodePlaces(graph);
        int node = table.column("node");
        int x = table.column("x");
        int y = table.column("y");
        while (table.next()) {
            if (!places.add(table.name(node), table.number(x), table.number(y))) {
                throw table.error(node, listedTwice(table.name(node)));
            }
        }
        return places.toGraph(table.label());
    }

    /** Places a numbered node at the line's next two words. */
    void add(Words words, int node) {
        String name = Integer.toString(node);
        if (!add(name, words.number("x coordinate"), words.number("y coordinate"))) {
            throw words.error(listedTwice(name));
        }
    }

    private static String listedTwice(String node) {
        return "The node '" + node + "' is listed twice. Remove one of its rows.";
    }

    /** Places a node, or returns false if it has a place already. */
    private boolean add(String name, double nodeX, double nodeY) {
        int node = graph.indexOf(name);
        if (node < 0) {
            return true;
        }
        boolean isNew = Double.isNaN(x[node]);
        x[node] = nodeX;
        y[node] = nodeY;
        return isNew;
    }

    Graph toGraph(String file) {
        for (int arc = 0; arc < graph.arcs().size(); arc++) {
            int node = Double.isNaN(x[graph.tail(arc)]) ? graph.tail(arc) : graph.head(arc);
            if (Double.isNaN(x[node])) {
                throw new InputException(file + ": The node '" + graph.nodes().get(node) + "' of the arc '"
                        + graph.arcs().get(arc) + "' is not listed. Add a row with its coordinates.");
            }
        }
        return graph.withCoordinates(x, y);
    }
}
