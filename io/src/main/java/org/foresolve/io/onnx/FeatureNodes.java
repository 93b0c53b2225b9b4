package org.foresolve.io.onnx;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.predict.Derivation;
import org.foresolve.predict.Encoder;
import org.jspecify.annotations.Nullable;

/** The graph's inputs, one for each feature, and what the {@link Encoder} makes of them. */
final class FeatureNodes {
    private static final int DAYS_PER_WEEK = 7;

    private final OnnxGraph graph;
    private final Encoder encoder;
    private final int rows;
    private final List<String> numbers = new ArrayList<>();
    private final List<String> categories = new ArrayList<>();
    private @Nullable String dense;

    FeatureNodes(OnnxGraph graph, Schema schema, Encoder encoder) {
        this.graph = graph;
        this.encoder = encoder;
        rows = schema.rows();
        int[] shape = schema.layout() == Layout.WIDE ? new int[0] : new int[] {rows};
        for (Feature feature : schema.features()) {
            boolean text = feature.kind() == Feature.Kind.CATEGORY;
            String name = graph.claim(feature.name());
            graph.input(name, text, shape);
            (text ? categories : numbers).add(name);
        }
    }

    /** Returns a value with a first axis that is as long as the batch. Without features, a batch is one instance. */
    String forEachInstance(String value, int... shape) {
        List<String> inputs = numbers.isEmpty() ? categories : numbers;
        String batch = inputs.isEmpty() ? graph.integers(1) : graph.apply("Shape", "end", 1, inputs.subList(0, 1));
        return graph.apply("Expand", value, graph.apply("Concat", "axis", 0, List.of(batch, graph.integers(shape))));
    }

    /** Returns {@code [batch, cells]}: some cells of each instance's {@link Instance#numbers()}. */
    String numbersAt(int[] cells) {
        String all = sideBySide(numbers.stream().map(this::asColumn).toList());
        return graph.apply("Gather", "axis", 1, List.of(graph.apply("Flatten", all), graph.integers(cells)));
    }

    int levelCount(int feature) {
        return encoder.levels().get(feature).size();
    }

    /** Returns {@code [batch, rows]}: a category's index among its levels, or their count if it is unseen. */
    String levelOf(int feature) {
        String texts = graph.apply("Reshape", categories.get(feature), graph.integers(-1, rows));
        return graph.indexAmong(encoder.levels().get(feature), texts);
    }

    /** Returns {@code [batch, rows, columns]} as floats. The scaling comes first, so that large numbers keep their digits. */
    String dense() {
        if (dense == null) {
            dense = graph.toFloats(scale(encoder.columns()));
        }
        return dense;
    }

    private String scale(List<Encoder.Column> columns) {
        double[] centres = new double[rows * columns.size()];
        Arrays.setAll(centres, cell -> columns.get(cell % columns.size()).centres()[cell / columns.size()]);
        double[] spreads = columns.stream().mapToDouble(Encoder.Column::spread).toArray();
        String derived = sideBySide(columns.stream().map(this::derive).toList());
        String centred = graph.apply("Sub", derived, graph.doubles(centres, rows, columns.size()));
        String scaled = graph.apply("Div", centred, graph.doubles(spreads, columns.size()));
        String known = graph.apply("Where", graph.apply("IsNaN", scaled), graph.scalar(0), scaled);
        return graph.apply("Clip", known, graph.scalar(-Encoder.LARGEST_INPUT), graph.scalar(Encoder.LARGEST_INPUT));
    }

    private String derive(Encoder.Column column) {
        String value = asColumn(numbers.get(column.feature()));
        return switch (column.derivation()) {
            case VALUE -> value;
            case IS_MISSING -> graph.toDoubles(graph.apply("IsNaN", value));
            case YEAR_SINE -> wave(value, Derivation.DAYS_PER_YEAR, 0);
            case YEAR_COSINE -> wave(value, Derivation.DAYS_PER_YEAR, Math.PI / 2);
            case DAY_SINE -> wave(timeOfDay(value), 1, 0);
            case DAY_COSINE -> wave(timeOfDay(value), 1, Math.PI / 2);
            default -> isOn(DayOfWeek.valueOf(column.derivation().name()), value);
        };
    }

    /** Cosines are shifted sines, as older runtimes have no cosine of doubles. */
    private String wave(String time, double period, double shift) {
        String angle = graph.apply("Mul", time, graph.scalar(2 * Math.PI / period));
        return graph.apply("Sin", graph.apply("Add", angle, graph.scalar(shift)));
    }

    private String timeOfDay(String days) {
        return graph.apply("Sub", days, graph.apply("Floor", days));
    }

    private String isOn(DayOfWeek weekday, String days) {
        String day = graph.toIntegers(graph.apply("Floor", days));
        int remainder = Math.floorMod(weekday.getValue() - 1 - Derivation.FIRST_WEEKDAY, DAYS_PER_WEEK);
        String matches =
                graph.apply("Equal", graph.apply("Mod", day, graph.integers(DAYS_PER_WEEK)), graph.integers(remainder));
        return graph.apply("Where", graph.apply("IsNaN", days), days, graph.toDoubles(matches));
    }

    private String asColumn(String input) {
        return graph.apply("Reshape", input, graph.integers(-1, rows, 1));
    }

    private String sideBySide(List<String> columns) {
        return graph.apply("Concat", "axis", 2, columns);
    }
}
