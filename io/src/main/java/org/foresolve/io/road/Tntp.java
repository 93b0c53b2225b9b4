package org.foresolve.io.road;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.foresolve.io.table.Table;
import org.foresolve.problem.path.Graph;
import org.jspecify.annotations.Nullable;

/**
 * Reads the files of Transportation Networks for Research: metadata such as {@code <NUMBER OF LINKS> 76}, comments that
 * start with {@code ~}, and one line of numbers for each link.
 *
 * <p>A route may start or end at a node numbered below {@code <FIRST THRU NODE>}, but not pass through it. A link's
 * numbers take the format's usual names, such as {@code length} and {@code free_flow_time}, unless a comment that
 * starts with {@code init_node term_node} names them.
 */
public final class Tntp {
    private static final List<String> USUAL_COLUMNS =
            List.of("capacity", "length", "free_flow_time", "b", "power", "speed", "toll", "link_type");
    private static final int MOST_COLUMNS = 100;

    private final Words words;
    private List<String> columns = List.of();
    private @Nullable Integer statedLinks;
    private int firstThroughNode;

    private Tntp(Words words) {
        this.words = words;
    }

    /** Reads a network file, which is usually called {@code NAME_net.tntp}. */
    public static RoadNetwork read(Path file) {
        try (Words words = new Words(file)) {
            return new Tntp(words).readNetwork();
        }
    }

    /** Returns the graph with the coordinates in a node file: a header, then lines of node, x and y. */
    public static Graph readNodes(Path file, Graph graph) {
        NodePlaces places = new NodePlaces(graph);
        try (Words words = new Words(file)) {
            for (boolean first = true; words.nextLine(); ) {
                if (!words.hasWord() || words.skip('~') || words.skip('<')) {
                    continue;
                }
                String node = words.word();
                if (!first || Table.isNumber(node)) {
                    String name = Integer.toString(words.integer("node", node));
                    if (!places.add(name, words.number("x coordinate"), words.number("y coordinate"))) {
                        throw words.error(NodePlaces.listedTwice(name));
                    }
                }
                first = false;
            }
        }
        return places.toGraph(file.toString());
    }

    private RoadNetwork readNetwork() {
        boolean hasLink = nextLink();
        ArcList arcs = hasLink ? readFirstLink() : new ArcList(0);
        while (nextLink()) {
            readLink(arcs);
        }
        ArcList.requireCount(words, arcs.size(), statedLinks == null ? arcs.size() : statedLinks);
        RoadNetwork network = arcs.toNetwork(columns);
        BitSet zones = new BitSet();
        for (int arc = 0; arc < arcs.size(); arc++) {
            // A node that no link leaves cannot be passed through anyway.
            if (arcs.from(arc) < firstThroughNode) {
                zones.set(network.graph().tail(arc));
            }
        }
        return new RoadNetwork(network.graph().withZones(zones), network.columns());
    }

    /** Moves to the next link, and takes note of what comes before it. */
    private boolean nextLink() {
        while (words.nextLine()) {
            if (words.skip('<')) {
                readMetadata();
            } else if (!words.skip('~')) {
                return true;
            } else if (columns.isEmpty()) {
                readComment();
            }
        }
        return false;
    }

    private void readMetadata() {
        String line = words.rest();
        int end = line.indexOf('>');
        if (end < 0) {
            throw words.error("The key " + Words.quote(line) + " has no closing '>'. Add it.");
        }
        String key = line.substring(0, end).strip();
        String value = line.substring(end + 1).strip();
        if (key.equalsIgnoreCase("NUMBER OF LINKS")) {
            statedLinks = words.integer("number of links", value);
        } else if (key.equalsIgnoreCase("FIRST THRU NODE")) {
            firstThroughNode = words.integer("first through node", value);
        }
    }

    private void readComment() {
        if (words.word().equalsIgnoreCase("init_node") && words.word().equalsIgnoreCase("term_node")) {
            List<String> names = new ArrayList<>();
            while (words.hasWord()) {
                requireRoom(names.size());
                String name = words.word();
                if (names.contains(name)) {
                    throw words.error("The column " + Words.quote(name) + " is named twice. Rename one.");
                }
                names.add(name);
            }
            columns = names;
        }
    }

    /** Reads the link that shows how many columns there are, if no comment has named them. */
    private ArcList readFirstLink() {
        if (!columns.isEmpty()) {
            ArcList arcs = new ArcList(columns.size());
            readLink(arcs);
            return arcs;
        }
        int from = words.integer("link's start");
        int to = words.integer("link's end");
        double[] values = new double[MOST_COLUMNS];
        columns = new ArrayList<>();
        for (int column = 0; words.hasWord(); column++) {
            requireRoom(column);
            columns.add(column < USUAL_COLUMNS.size() ? USUAL_COLUMNS.get(column) : "column_" + (column + 3));
            values[column] = words.number(columns.get(column));
        }
        words.endLine();
        ArcList arcs = new ArcList(columns.size());
        arcs.add(from, to);
        for (int column = 0; column < columns.size(); column++) {
            arcs.set(column, 0, values[column]);
        }
        return arcs;
    }

    private void readLink(ArcList arcs) {
        arcs.add(words.integer("link's start"), words.integer("link's end"));
        for (int column = 0; column < columns.size(); column++) {
            arcs.set(column, arcs.size() - 1, words.number(columns.get(column)));
        }
        words.endLine();
    }

    private void requireRoom(int columnsSoFar) {
        if (columnsSoFar == MOST_COLUMNS) {
            throw words.error("There are more than " + MOST_COLUMNS + " columns. Give each link its own line.");
        }
    }
}
