package org.foresolve.problem.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/**
 * An immutable directed graph with named nodes and arcs, both indexed from 0. Parallel arcs and self-loops are allowed.
 */
public final class Graph {
    private static final double[] NO_COORDINATES = {};

    private final List<String> nodes;
    // Null where the nodes are named by their numbers, from 1.
    private final @Nullable Map<String, Integer> nodeIndexes;
    private final List<String> arcs;
    private final Adjacency outgoing;
    private final Adjacency incoming;
    private final BitSet zones;
    private final double[] x;
    private final double[] y;

    private Graph(
            List<String> nodes,
            @Nullable Map<String, Integer> nodeIndexes,
            @Nullable List<String> arcs,
            int[] tails,
            int[] heads) {
        this.nodes = nodes;
        this.nodeIndexes = nodeIndexes;
        this.outgoing = new Adjacency(nodes.size(), tails, heads);
        this.incoming = new Adjacency(nodes.size(), heads, tails);
        List<String> names = arcs == null ? new ArcNames(nodes, outgoing) : arcs;
        this.arcs = nodeIndexes == null ? names : Names.distinct("arc", new ArrayList<>(names));
        this.zones = new BitSet();
        this.x = NO_COORDINATES;
        this.y = NO_COORDINATES;
    }

    private Graph(Graph graph, BitSet zones, double[] x, double[] y) {
        this.nodes = graph.nodes;
        this.nodeIndexes = graph.nodeIndexes;
        this.arcs = graph.arcs;
        this.outgoing = graph.outgoing;
        this.incoming = graph.incoming;
        this.zones = zones;
        this.x = x;
        this.y = y;
    }

    /** Returns the graph whose arcs are named {@code from>to}, and {@code from>to#2} for a second such arc. */
    public static Graph of(List<String> from, List<String> to) {
        return named(null, from, to);
    }

    /** Returns the graph with these arcs. Nodes are indexed in the order in which the arcs mention them. */
    public static Graph of(List<String> arcNames, List<String> from, List<String> to) {
        requireOneEach(from.size(), "arcs", arcNames.size(), "names");
        return named(arcNames, from, to);
    }

    /** Returns the graph whose nodes are named by these numbers. Names are made only when they are asked for. */
    public static Graph numbered(int[] from, int[] to) {
        requireArcs(from.length, to.length);
        int[] tails = new int[from.length];
        int[] heads = new int[to.length];
        int lowest = 1;
        int highest = 1;
        for (int arc = 0; arc < from.length; arc++) {
            tails[arc] = from[arc] - 1;
            heads[arc] = to[arc] - 1;
            lowest = Math.min(lowest, Math.min(from[arc], to[arc]));
            highest = Math.max(highest, Math.max(from[arc], to[arc]));
        }
        if (lowest < 1 || highest > 2L * from.length) {
            // Such numbers cannot serve as indexes: memory would follow their size, and not the graph's.
            return of(texts(from), texts(to));
        }
        return new Graph(new NodeNumbers(highest), null, null, tails, heads);
    }

    /** Returns this graph with zones: nodes at which a route may start or end, but which it may not pass through. */
    public Graph withZones(BitSet zoneNodes) {
        return new Graph(this, zoneNodes.get(0, nodes.size()), x, y);
    }

    /** Returns this graph with a place for each node, for drawing. NaN stands for an unknown place. */
    public Graph withCoordinates(double[] x, double[] y) {
        requireOneEach(nodes.size(), "nodes", x.length, "x coordinates");
        requireOneEach(nodes.size(), "nodes", y.length, "y coordinates");
        return new Graph(this, zones, x.clone(), y.clone());
    }

    public List<String> nodes() {
        return nodes;
    }

    public List<String> arcs() {
        return arcs;
    }

    /** Returns the index of the node with this name, or -1 if there is none. */
    public int indexOf(String node) {
        return nodeIndexes == null ? nodes.indexOf(node) : nodeIndexes.getOrDefault(node, -1);
    }

    /** Returns the node that the arc leaves. */
    public int tail(int arc) {
        return incoming.farEnds[arc];
    }

    /** Returns the node that the arc enters. */
    public int head(int arc) {
        return outgoing.farEnds[arc];
    }

    public boolean isZone(int node) {
        return zones.get(node);
    }

    public boolean hasCoordinates() {
        return x.length > 0;
    }

    public double x(int node) {
        return hasCoordinates() ? x[node] : Double.NaN;
    }

    public double y(int node) {
        return hasCoordinates() ? y[node] : Double.NaN;
    }

    Adjacency outgoing() {
        return outgoing;
    }

    Adjacency incoming() {
        return incoming;
    }

    public Fields toFields() {
        Fields fields = new Fields().put("tails", incoming.farEnds).put("heads", outgoing.farEnds);
        if (nodeIndexes != null) {
            fields.put("nodes", nodes).put("arcs", arcs);
        }
        if (hasCoordinates()) {
            fields.put("x", x).put("y", y);
        }
        return zones.isEmpty() ? fields : fields.put("zones", zones.stream().toArray());
    }

    public static Graph from(Fields fields) {
        int[] tails = fields.ints("tails");
        int[] heads = fields.ints("heads");
        Graph graph;
        if (fields.has("nodes")) {
            List<String> nodes = fields.texts("nodes");
            graph = of(fields.texts("arcs"), pick(nodes, tails), pick(nodes, heads));
        } else {
            graph = numbered(plusOne(tails), plusOne(heads));
        }
        if (fields.has("x")) {
            graph = graph.withCoordinates(fields.doubles("x"), fields.doubles("y"));
        }
        return graph.withZones(storedSet(fields, "zones", graph.nodes.size()));
    }

    /** Restores a set of indexes below {@code size}, which is empty if it was not stored. */
    public static BitSet storedSet(Fields fields, String key, int size) {
        BitSet set = new BitSet();
        for (int index : fields.has(key) ? fields.ints(key) : new int[0]) {
            set.set(storedIndex(index, size));
        }
        return set;
    }

    private static int storedIndex(int index, int size) {
        if (index < 0 || index >= size) {
            throw new InputException("The stored graph is damaged: it refers to item " + index + " of " + size + ".");
        }
        return index;
    }

    private static Graph named(@Nullable List<String> arcNames, List<String> from, List<String> to) {
        requireArcs(from.size(), to.size());
        Map<String, Integer> indexes = new LinkedHashMap<>();
        int[] tails = new int[from.size()];
        int[] heads = new int[to.size()];
        for (int arc = 0; arc < tails.length; arc++) {
            tails[arc] = intern(indexes, from.get(arc));
            heads[arc] = intern(indexes, to.get(arc));
        }
        return new Graph(List.copyOf(indexes.keySet()), indexes, arcNames, tails, heads);
    }

    private static int intern(Map<String, Integer> indexes, String node) {
        Integer known = indexes.putIfAbsent(node, indexes.size());
        return known == null ? indexes.size() - 1 : known;
    }

    private static List<String> pick(List<String> names, int[] indexes) {
        List<String> picked = new ArrayList<>(indexes.length);
        for (int index : indexes) {
            picked.add(names.get(storedIndex(index, names.size())));
        }
        return picked;
    }

    private static List<String> texts(int[] numbers) {
        return Arrays.stream(numbers).mapToObj(Integer::toString).toList();
    }

    private static int[] plusOne(int[] indexes) {
        return Arrays.stream(indexes).map(index -> index + 1).toArray();
    }

    private static void requireArcs(int starts, int ends) {
        requireOneEach(starts, "arcs", ends, "end nodes");
        if (starts == 0) {
            throw new InputException("The graph has no arcs. Give at least one.");
        }
    }

    private static void requireOneEach(int count, String owners, int found, String values) {
        if (found != count) {
            throw new InputException(
                    "The graph has " + count + " " + owners + " but " + found + " " + values + ". Give one for each.");
        }
    }
}
