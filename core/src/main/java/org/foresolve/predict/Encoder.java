package org.foresolve.predict;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Schema;
import org.foresolve.support.Fields;

/** Scales numbers and encodes categories, the same way for every table that a model ever sees. */
public final class Encoder {
    /** Inputs are held within this many standard deviations, so that one wild cell cannot take over. */
    public static final double LARGEST_INPUT = 12;

    private static final double NEGLIGIBLE_SPREAD = 1e-13;

    /** The cosines of 6:00 and 18:00 differ by rounding alone, which scaling must not turn into a signal. */
    private static final double CALENDAR_ROUNDING = 1e-9;

    private final int rows;
    private final int numericFeatures;
    private final List<Column> columns;
    private final List<List<String>> levels;
    private final List<Map<String, Integer>> places = new ArrayList<>();
    private final int levelCount;

    /**
     * One dense input: {@code (derivation(feature) - centres[row]) / spread}, or 0 where that is NaN.
     *
     * @param feature its index among the schema's numeric features
     * @param derivation how it comes from that feature
     * @param centres its centre in each row
     * @param spread its unit
     */
    public record Column(int feature, Derivation derivation, double[] centres, double spread) {}

    private Encoder(Schema schema, List<Column> columns, List<List<String>> levels) {
        this.rows = schema.rows();
        this.numericFeatures = schema.numeric().size();
        this.columns = List.copyOf(columns);
        this.levels = List.copyOf(levels);
        int place = 0;
        for (List<String> ofFeature : levels) {
            Map<String, Integer> byLevel = new HashMap<>();
            for (String level : ofFeature) {
                byLevel.put(level, place++);
            }
            places.add(byLevel);
        }
        levelCount = place;
    }

    /** Learns the scales and the levels. Inputs that never vary are left out. */
    public static Encoder fit(Schema schema, List<Instance> instances) {
        List<Feature> numeric = schema.numeric();
        List<Column> columns = new ArrayList<>();
        for (int feature = 0; feature < numeric.size(); feature++) {
            for (Derivation derivation : Derivation.of(numeric.get(feature).kind())) {
                Moments.Gatherer gatherer = new Moments.Gatherer(schema.rows());
                for (Instance instance : instances) {
                    gather(instance.numbers(), feature, numeric.size(), derivation, gatherer);
                }
                Moments moments = gatherer.finish();
                double rounding = derivation == Derivation.VALUE
                        ? NEGLIGIBLE_SPREAD * Math.abs(moments.centres()[0])
                        : CALENDAR_ROUNDING;
                if (moments.spread() > rounding) {
                    columns.add(new Column(feature, derivation, moments.centres(), moments.spread()));
                }
            }
        }
        int categorical = schema.categorical().size();
        List<List<String>> levels = new ArrayList<>();
        for (int feature = 0; feature < categorical; feature++) {
            Set<String> seen = new HashSet<>();
            for (Instance instance : instances) {
                for (int cell = feature; cell < instance.categories().length; cell += categorical) {
                    seen.add(instance.categories()[cell]);
                }
            }
            levels.add(List.copyOf(new TreeSet<>(seen)));
        }
        return new Encoder(schema, columns, levels);
    }

    public Inputs encode(Instance instance) {
        int width = columns.size();
        float[] dense = new float[rows * width];
        for (int i = 0; i < width; i++) {
            Column column = columns.get(i);
            for (int row = 0; row < rows; row++) {
                double value = column.derivation().apply(instance.numbers()[row * numericFeatures + column.feature()]);
                double scaled = (value - column.centres()[row]) / column.spread();
                dense[row * width + i] =
                        Double.isNaN(scaled) ? 0 : (float) Math.max(-LARGEST_INPUT, Math.min(LARGEST_INPUT, scaled));
            }
        }
        int[] found = new int[instance.categories().length];
        for (int cell = 0; cell < found.length; cell++) {
            found[cell] = places.get(cell % places.size()).getOrDefault(instance.categories()[cell], -1);
        }
        return new Inputs(dense, found);
    }

    /** Returns how many of an instance's cells hold a category that training never saw. Such a cell adds nothing. */
    public int unseenCategories(Instance instance) {
        int unseen = 0;
        for (int cell = 0; cell < instance.categories().length; cell++) {
            String level = instance.categories()[cell];
            unseen += level.isEmpty() || places.get(cell % places.size()).containsKey(level) ? 0 : 1;
        }
        return unseen;
    }

    public List<Column> columns() {
        return columns;
    }

    /** Returns each categorical feature's levels. Places count through all of them in this order. */
    public List<List<String>> levels() {
        return levels;
    }

    int levelCount() {
        return levelCount;
    }

    public Fields toFields() {
        return new Fields()
                .putEach(
                        "columns",
                        columns,
                        column -> new Fields()
                                .put("feature", column.feature())
                                .put("derivation", column.derivation().name())
                                .put("centres", column.centres())
                                .put("spread", column.spread()))
                .putEach("categories", levels, ofFeature -> new Fields().put("levels", ofFeature));
    }

    public static Encoder from(Fields fields, Schema schema) {
        return new Encoder(
                schema,
                fields.each(
                        "columns",
                        column -> new Column(
                                column.integer("feature"),
                                Derivation.valueOf(column.text("derivation")),
                                column.doubles("centres"),
                                column.number("spread"))),
                fields.each("categories", ofFeature -> ofFeature.texts("levels")));
    }

    private static void gather(double[] numbers, int feature, int step, Derivation derivation, Moments.Gatherer into) {
        for (int cell = feature, row = 0; cell < numbers.length; cell += step, row++) {
            into.add(row, derivation.apply(numbers[cell]));
        }
    }
}
