package org.foresolve.milp.format;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.foresolve.io.table.Table;
import org.foresolve.problem.path.Graph;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** Reads a travelling salesman instance, symmetric or not, in the format of TSPLIB (Reinelt, 1991). */
public final class Tsplib {
    /** Every ordered pair of cities is a variable, so these make a million. */
    public static final int MOST_CITIES = 1000;

    private static final String DIMENSION = "DIMENSION";
    private static final String WEIGHT_TYPE = "EDGE_WEIGHT_TYPE";
    private static final String WEIGHT_FORMAT = "EDGE_WEIGHT_FORMAT";
    private static final String WEIGHTS = "EDGE_WEIGHT_SECTION";
    private static final String COORDINATES = "NODE_COORD_SECTION";
    private static final String DISPLAY = "DISPLAY_DATA_SECTION";
    private static final String END = "EOF";
    private static final List<String> KEYWORDS = List.of(
            "NAME",
            "COMMENT",
            "TYPE",
            DIMENSION,
            WEIGHT_TYPE,
            WEIGHT_FORMAT,
            "NODE_COORD_TYPE",
            "DISPLAY_DATA_TYPE",
            WEIGHTS,
            COORDINATES,
            DISPLAY,
            END);

    private final Map<String, String> header = new HashMap<>();
    private final Map<Integer, double[]> coordinates = new HashMap<>();
    private final Map<Integer, double[]> display = new HashMap<>();
    private final DoubleStream.Builder weights = DoubleStream.builder();
    private String keyword = "";
    private int cities;

    /**
     * What a file says.
     *
     * @param graph an arc from each city to each other, in the order of their numbers, with any coordinates
     * @param distances one for each arc
     */
    public record Cities(Graph graph, double[] distances) {}

    private Tsplib() {}

    public static Cities read(Path file) {
        Iterator<String> lines = TextFiles.read(file).lines().iterator();
        Tsplib reader = new Tsplib();
        int line = 0;
        try {
            while (lines.hasNext() && !reader.keyword.equals(END)) {
                line++;
                reader.accept(lines.next().strip());
            }
            return reader.cities();
        } catch (InputException e) {
            throw e.at(file + ", line " + Math.max(line, 1));
        }
    }

    private void accept(String line) {
        List<String> words = Syntax.words(line.replace(':', ' '));
        if (words.isEmpty()) {
            return;
        }
        if (Character.isLetter(line.charAt(0))) {
            state(Names.choose("keyword", words.get(0), KEYWORDS), words.size() > 1 ? words.get(1) : "");
            return;
        }
        switch (keyword) {
            case WEIGHTS -> words.forEach(word -> weights.add(Syntax.coefficient(word)));
            case COORDINATES ->
                place(words, header.getOrDefault(WEIGHT_TYPE, "").endsWith("3D") ? 3 : 2, coordinates);
            case DISPLAY -> place(words, 2, display);
            default -> throw new InputException("Expected a keyword such as " + COORDINATES + " before these numbers.");
        }
    }

    private void state(String next, String value) {
        keyword = next;
        if (header.put(keyword, value.toUpperCase(Locale.ROOT)) != null && !keyword.equals("COMMENT")) {
            throw new InputException(keyword + " stands twice. Keep one of them.");
        }
        if (keyword.equals("TYPE")) {
            Names.choose(keyword, value, List.of("TSP", "ATSP"));
        } else if (keyword.equals(DIMENSION)) {
            cities = whole(DIMENSION, value, 2, MOST_CITIES);
        } else if (keyword.endsWith("_SECTION")) {
            stated(DIMENSION);
        }
    }

    private void place(List<String> words, int dimensions, Map<Integer, double[]> places) {
        if (words.size() != 1 + dimensions) {
            throw new InputException("Expected a city's number and " + dimensions + " coordinates, but found '"
                    + String.join(" ", words) + "'.");
        }
        double[] place = new double[3];
        Arrays.setAll(place, axis -> axis < dimensions ? Syntax.coefficient(words.get(axis + 1)) : 0);
        if (places.put(whole("A city's number", words.get(0), 1, cities) - 1, place) != null) {
            throw new InputException("The city " + words.get(0) + " is listed twice. Remove one of its lines.");
        }
    }

    private Cities cities() {
        stated(DIMENSION);
        double[][] matrix = stated(WEIGHT_TYPE).equals("EXPLICIT")
                ? Names.choose(WEIGHT_FORMAT, stated(WEIGHT_FORMAT), List.of(MatrixFormat.values()))
                        .unfold(weights.build().toArray(), cities)
                : measure(Names.choose(WEIGHT_TYPE, stated(WEIGHT_TYPE), List.of(Metric.values())));
        int[] from = new int[cities * (cities - 1)];
        int[] to = new int[from.length];
        double[] distances = new double[from.length];
        Arrays.setAll(from, arc -> arc / (cities - 1) + 1);
        Arrays.setAll(to, arc -> arc % (cities - 1) + (arc % (cities - 1) + 1 < from[arc] ? 1 : 2));
        Arrays.setAll(distances, arc -> matrix[from[arc] - 1][to[arc] - 1]);
        return new Cities(placed(Graph.numbered(from, to)), distances);
    }

    private double[][] measure(Metric metric) {
        double[][] places = everyCity(coordinates, COORDINATES);
        double[][] matrix = new double[cities][cities];
        for (int city = 0; city < cities; city++) {
            double[] start = places[city];
            Arrays.setAll(matrix[city], other -> metric.distance(start, places[other]));
        }
        return matrix;
    }

    private Graph placed(Graph graph) {
        if (display.isEmpty() && coordinates.isEmpty()) {
            return graph;
        }
        double[][] places = display.isEmpty() ? everyCity(coordinates, COORDINATES) : everyCity(display, DISPLAY);
        // A latitude comes before its longitude.
        int across = display.isEmpty() && stated(WEIGHT_TYPE).equals("GEO") ? 1 : 0;
        return graph.withCoordinates(
                Arrays.stream(places).mapToDouble(place -> place[across]).toArray(),
                Arrays.stream(places).mapToDouble(place -> place[1 - across]).toArray());
    }

    private double[][] everyCity(Map<Integer, double[]> places, String section) {
        if (places.size() != cities) {
            throw new InputException(section + " lists " + places.size() + " cities, but DIMENSION is " + cities
                    + ". Check that the file is whole, or correct its header.");
        }
        return IntStream.range(0, cities).mapToObj(places::get).toArray(double[][]::new);
    }

    private String stated(String wanted) {
        String value = header.get(wanted);
        if (value == null) {
            throw new InputException(wanted + " is missing. State it at the top of the file.");
        }
        return value;
    }

    private static int whole(String what, String text, int least, int most) {
        double value = Table.plainNumber(text);
        if (value != (int) value || value < least || value > most) {
            throw new InputException(
                    what + " is '" + text + "'. It must be a whole number from " + least + " to " + most + ".");
        }
        return (int) value;
    }
}
