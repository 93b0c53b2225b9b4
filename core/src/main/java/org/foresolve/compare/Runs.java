package org.foresolve.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.foresolve.data.Instance;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.RadiusFigures;
import org.foresolve.evaluate.Scores;
import org.foresolve.score.Interval;
import org.foresolve.score.Series;

/** One method's trainings and their scores, for every fold and seed. */
final class Runs {
    /** {@code [fold][seed]}. */
    private final List<List<Run>> runs;

    record Run(double seconds, Evaluation evaluation) {}

    Runs(List<List<Run>> runs) {
        this.runs = runs;
    }

    Standing standing(String method, Metric metric, Runs best) {
        List<Run> all = runs.stream().flatMap(List::stream).toList();
        return new Standing(
                method,
                pooled(Evaluation::model),
                interval(seed -> series(seed, Evaluation::model, metric)),
                interval(seed -> Series.plus(
                        series(seed, Evaluation::model, metric), -1, best.series(seed, Evaluation::model, metric))),
                meanSweep(all),
                all.stream().mapToDouble(Run::seconds).average().orElseThrow(),
                all.get(all.size() - 1).evaluation().diagnosis());
    }

    /** Returns the scores through the folds in turn, averaged over the seeds. */
    Scores pooled(Function<Evaluation, Scores> whose) {
        Map<Metric, double[]> series = new EnumMap<>(Metric.class);
        Set<Metric> shared = EnumSet.allOf(Metric.class);
        double[] realised =
                new double[runs.get(0).get(0).evaluation().task().objectives().size()];
        int instances = instances().size();
        for (List<Run> fold : runs) {
            for (Run run : fold) {
                Scores scores = whose.apply(run.evaluation());
                shared.retainAll(scores.metrics());
                double share = run.evaluation().instances().size() / (double) instances / seeds();
                realised = Series.plus(realised, share, scores.realised());
            }
        }
        for (Metric metric : shared) {
            series.put(metric, overSeeds(seed -> series(seed, whose, metric)));
        }
        return new Scores(
                series, realised, whose.apply(runs.get(0).get(0).evaluation()).absolute());
    }

    List<Instance> instances() {
        return runs.stream()
                .flatMap(fold -> fold.get(0).evaluation().instances().stream())
                .toList();
    }

    Stream<String> caveats() {
        return runs.stream().flatMap(fold -> fold.get(0).evaluation().caveats().stream());
    }

    private int seeds() {
        return runs.get(0).size();
    }

    private double[] series(int seed, Function<Evaluation, Scores> whose, Metric metric) {
        return runs.stream()
                .flatMapToDouble(fold ->
                        Arrays.stream(whose.apply(fold.get(seed).evaluation()).series(metric)))
                .toArray();
    }

    private double[] overSeeds(IntFunction<double[]> ofSeed) {
        double[] mean = new double[instances().size()];
        for (int seed = 0; seed < seeds(); seed++) {
            mean = Series.plus(mean, 1.0 / seeds(), ofSeed.apply(seed));
        }
        return mean;
    }

    /** Both the instances and the seeds could have been others. */
    private Interval interval(IntFunction<double[]> ofSeed) {
        double[] means = new double[seeds()];
        Arrays.setAll(means, seed -> Series.mean(ofSeed.apply(seed)));
        return Interval.of(overSeeds(ofSeed)).widenedBy(Interval.ofIndependent(means));
    }

    private static List<RadiusFigures> meanSweep(List<Run> all) {
        List<RadiusFigures> mean = new ArrayList<>();
        for (int step = 0; step < all.get(0).evaluation().sweep().size(); step++) {
            double[] radii =
                    new double[all.get(0).evaluation().task().objectives().size()];
            double[] sums = new double[3];
            for (Run run : all) {
                RadiusFigures at = run.evaluation().sweep().get(step);
                radii = Series.plus(radii, 1.0 / all.size(), at.radii());
                sums = Series.plus(sums, 1.0 / all.size(), new double[] {at.adversary(), at.noise(), at.bound()});
            }
            mean.add(new RadiusFigures(radii, sums[0], sums[1], sums[2]));
        }
        return mean;
    }
}
