package org.foresolve.io.road;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.foresolve.io.table.Table;
import org.foresolve.problem.path.Graph;
import org.foresolve.support.InputException;

/**
 * Reads the {@code .gr} files of the 9th DIMACS Implementation Challenge: one line {@code p sp NODES ARCS}, a line
 * {@code a FROM TO COST} for each arc, and comments that start with {@code c}.
 */
public final class Dimacs {
    private static final int UNSTATED = -1;

    private final Words words;
    private final ArcList arcs;
    private final int column;
    private final Path firstFile;
    private int statedNodes = UNSTATED;
    private int statedArcs;
    private int arcsRead;

    private Dimacs(Words words, ArcList arcs, int column, Path firstFile) {
        this.words = words;
        this.arcs = arcs;
        this.column = column;
        this.firstFile = firstFile;
    }

    /** Reads one file for each named cost. All must list the same arcs in the same order. */
    public static RoadNetwork read(Map<String, Path> files) {
        if (files.isEmpty()) {
            throw new InputException("No DIMACS file is named. Give one for each objective, as in {time: time.gr}.");
        }
        List<Path> paths = new ArrayList<>(files.values());
        ArcList arcs = new ArcList(paths.size());
        for (int column = 0; column < paths.size(); column++) {
            try (Words words = new Words(paths.get(column))) {
                new Dimacs(words, arcs, column, paths.get(0)).readLines();
            }
        }
        return arcs.toNetwork(files.keySet());
    }

    /** Returns the graph with the coordinates in a {@code .co} file, which has a line {@code v NODE X Y} for each. */
    public static Graph readNodes(Path file, Graph graph) {
        NodePlaces places = new NodePlaces(graph);
        try (Words words = new Words(file)) {
            while (words.nextLine()) {
                if (words.skip('v')) {
                    places.add(words, words.integer("node"));
                } else if (!words.skip('p')) {
                    skipComment(words, "v");
                }
            }
        }
        return places.toGraph(file.toString());
    }

    private static void skipComment(Words words, String dataMark) {
        if (!words.skip('c')) {
            throw words.error("The line starts with " + Table.quote(words.word()) + ", but a line of this DIMACS file"
                    + " starts with " + dataMark + ", p or c. Correct it or remove it.");
        }
    }

    private void readLines() {
        while (words.nextLine()) {
            readLine();
        }
        ArcList.requireCount(words, arcsRead, statedArcs);
        if (arcsRead < arcs.size()) {
            throw differs("The file ends after " + arcsRead + " arcs", "has " + arcs.size());
        }
    }

    private void readLine() {
        if (words.skip('a')) {
            readArc();
        } else if (words.skip('p')) {
            readHeader();
        } else {
            skipComment(words, "a");
        }
    }

    private void readHeader() {
        if (statedNodes != UNSTATED || !words.word().equals("sp")) {
            throw words.error("A DIMACS network has one header, 'p sp NODES ARCS'. Correct this one or remove it.");
        }
        statedNodes = words.integer("number of nodes");
        statedArcs = words.integer("number of arcs");
        ArcList.requireWithinLimit(words, statedArcs);
        words.endLine();
    }

    private void readArc() {
        int from = node("arc's start");
        int to = node("arc's end");
        if (column == 0) {
            arcs.add(words, from, to);
        } else if (arcsRead == arcs.size() || from != arcs.from(arcsRead) || to != arcs.to(arcsRead)) {
            throw otherArc(from, to);
        }
        arcs.set(column, arcsRead++, words.number("arc's cost"));
        words.endLine();
    }

    private int node(String what) {
        int node = words.integer(what);
        if (node > statedNodes) {
            throw beyondHeader(node);
        }
        return node;
    }

    private InputException beyondHeader(int node) {
        return words.error(
                statedNodes == UNSTATED
                        ? "An arc comes before the header. Start the file with 'p sp NODES ARCS'."
                        : "There is no node " + node + ": the header states " + statedNodes + ". Correct either.");
    }

    private InputException otherArc(int from, int to) {
        return differs(
                "Arc " + (arcsRead + 1) + " leads from " + from + " to " + to,
                arcsRead == arcs.size()
                        ? "has only " + arcsRead
                        : "has it from " + arcs.from(arcsRead) + " to " + arcs.to(arcsRead));
    }

    private InputException differs(String here, String there) {
        return words.error(
                here + ", but " + firstFile + " " + there + ". List the same arcs in the same order in every file.");
    }
}
