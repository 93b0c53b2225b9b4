package org.foresolve.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.decide.Policy;
import org.foresolve.score.Interval;
import org.foresolve.support.Listener;
import org.foresolve.support.Randomness;
import org.foresolve.support.Sampling;

/** Measures the {@link Importance} of features, on so few instances that it stays quick. */
final class Permutations {
    // All features share one allowance of instances to decide, which is smaller for large and for slow problems.
    private static final int MOST_DECIDED = 4000;
    private static final int MOST_DECIDED_IF_SLOW = 60;
    private static final int MOST_DECIDED_VARIABLES = 4_000_000;
    private static final int LEAST_FOR_A_FEATURE = 8;
    private static final int MOST_ROUNDS = 4;

    private final Policy policy;
    private final Scorer scorer;
    private final Metric metric;
    private final double[] unshuffled;
    private final List<String> numeric;
    private final List<String> categorical;
    private final List<String> features;
    private final int[] sample;
    private final int rounds;

    Permutations(Policy policy, Scorer scorer, Scores scores) {
        this.policy = policy;
        this.scorer = scorer;
        metric = Metric.headline(policy.task(), scorer.request());
        unshuffled = scores.series(metric);
        Schema schema = policy.schema();
        numeric = families(schema.numeric());
        categorical = families(schema.categorical());
        features = List.copyOf(new LinkedHashSet<>(families(schema.features())));
        int allowance = Math.min(
                policy.task().problem().isSlow() ? MOST_DECIDED_IF_SLOW : MOST_DECIDED,
                MOST_DECIDED_VARIABLES / schema.variables());
        int share = Math.max(LEAST_FOR_A_FEATURE, allowance / Math.max(1, features.size()));
        sample = Sampling.evenly(unshuffled.length, share);
        rounds = Math.min(MOST_ROUNDS, share / sample.length);
    }

    /** Returns how many instances are decided again. */
    int instances() {
        return sample.length;
    }

    /** Returns the features, the most important first; none where there is no other instance to take values from. */
    List<Importance> measure(Listener listener) {
        List<Importance> measured = new ArrayList<>();
        for (String feature : unshuffled.length > 1 ? features : List.<String>of()) {
            measured.add(new Importance(feature, Interval.of(rises(feature))));
            listener.progress("Shuffling features", measured.size(), features.size());
        }
        measured.sort(
                Comparator.comparingDouble(importance -> -importance.rise().mean()));
        return measured;
    }

    private double[] rises(String feature) {
        double[] rises = new double[sample.length];
        for (int round = 0; round < rounds; round++) {
            int[] donors = donors(round);
            double[] shuffled = scorer.series(policy, metric, sample, i -> lend(feature, donors[i], sample[i]));
            for (int i = 0; i < rises.length; i++) {
                rises[i] += (shuffled[i] - unshuffled[sample[i]]) / rounds;
            }
        }
        return rises;
    }

    /** Returns another instance for each sampled one. All features get the same, so that they compare fairly. */
    private int[] donors(int round) {
        Randomness random = new Randomness(round);
        int[] donors = new int[sample.length];
        Arrays.setAll(donors, i -> (sample[i] + random.nextInt(1, unshuffled.length)) % unshuffled.length);
        return donors;
    }

    private Instance lend(String feature, int from, int to) {
        Instance donor = scorer.instances().get(from);
        Instance own = scorer.instances().get(to);
        double[] numbers = own.numbers().clone();
        String[] categories = own.categories().clone();
        forCells(feature, numeric, donor, cell -> numbers[cell] = donor.numbers()[cell]);
        forCells(feature, categorical, donor, cell -> categories[cell] = donor.categories()[cell]);
        return new Instance(own.name(), own.problem(), own.unavailable(), numbers, categories, own.costs());
    }

    private void forCells(String feature, List<String> columns, Instance donor, IntConsumer action) {
        Schema schema = policy.schema();
        for (int column = 0; column < columns.size(); column++) {
            for (int row = 0; columns.get(column).equals(feature) && row < schema.rows(); row++) {
                // An unavailable variable's row has nothing to lend.
                if (schema.layout() == Layout.WIDE || !donor.unavailable().get(row)) {
                    action.accept(row * columns.size() + column);
                }
            }
        }
    }

    private static List<String> families(List<Feature> features) {
        List<String> families = new ArrayList<>();
        for (Feature feature : features) {
            int bracket = feature.name().endsWith("]") ? feature.name().indexOf('[') : -1;
            families.add(bracket > 0 ? feature.name().substring(0, bracket).strip() : feature.name());
        }
        return families;
    }
}
