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
    private final List<String> columns = new ArrayList<>();
    private @Nullable Integer statedLinks;
    private int firstThroughNode;
    private boolean hasLinks;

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
            boolean mayBeHeader = true;
            while (words.nextLine()) {
                if (!words.skip('~') && !words.skip('<')) {
                    String node = words.word();
                    if (!mayBeHeader || Table.isNumber(node)) {
                        places.add(words, words.integer("node", node));
                    }
                    mayBeHeader = false;
                }
            }
        }
        return places.toGraph(file.toString());
    }

    private RoadNetwork readNetwork() {
        boolean hasLink = nextLink();
        if (hasLink && columns.isEmpty()) {
            int count = columnCount(words.wordsLeft() - 2);
            while (columns.size() < count) {
                int column = columns.size();
                columns.add(column < USUAL_COLUMNS.size() ? USUAL_COLUMNS.get(column) : "column_" + (column + 3));
            }
        }
        ArcList arcs = new ArcList(columns.size());
        for (; hasLink; hasLink = nextLink()) {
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
                hasLinks = true;
                return true;
            } else if (!hasLinks && columns.isEmpty()) {
                readComment();
            }
        }
        return false;
    }

    private void readMetadata() {
        String line = words.rest();
        int end = line.indexOf('>');
        if (end < 0) {
            throw words.error("The key " + Table.quote(line) + " has no closing '>'. Add it.");
        }
        String key = line.substring(0, end).strip();
        String value = line.substring(end + 1).strip();
        if (key.equalsIgnoreCase("NUMBER OF LINKS")) {
            statedLinks = words.integer("number of links", value);
            ArcList.requireWithinLimit(words, statedLinks);
        } else if (key.equalsIgnoreCase("FIRST THRU NODE")) {
            firstThroughNode = words.integer("first through node", value);
        }
    }

    private void readComment() {
        if (words.word().equalsIgnoreCase("init_node") && words.word().equalsIgnoreCase("term_node")) {
            for (int left = columnCount(words.wordsLeft()); left > 0; left--) {
                String name = words.word();
                if (columns.contains(name)) {
                    throw words.error("The column " + Table.quote(name) + " is named twice. Rename one.");
                }
                columns.add(name);
            }
        }
    }

    private void readLink(ArcList arcs) {
        arcs.add(words, words.integer("link's start"), words.integer("link's end"));
        for (int column = 0; column < columns.size(); column++) {
            arcs.set(column, arcs.size() - 1, words.number(columns.get(column)));
        }
        words.endLine();
    }

    private int columnCount(int count) {
        if (count > MOST_COLUMNS) {
            throw words.error("There are more than " + MOST_COLUMNS + " columns. Give each link its own line.");
        }
        return count;
    }
}
