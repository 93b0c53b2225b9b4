package org.foresolve.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scorer;
import org.foresolve.model.Model;
import org.foresolve.problem.FrontLimits;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Figures;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/** Table 1 of Dhakal and Lachner's ParetoSPO paper: 1,400 instances to train, 200 to validate and 400 to score. */
final class ParetoSpoExperiment {
    private static final int HISTORY = 1600;
    private static final int TESTED = 400;
    private static final List<Study> STUDIES = List.of(Study.GRID, Study.KNAPSACK);
    private static final double[] NOISES = {0, 0.25, 0.5};

    private static final String PAPER = "Hypervolume regret of the paper's methods, five options";
    private static final String BEYOND = "Hypervolume regret beyond the paper";
    private static final String HONESTY = "Error of the objectives shown";

    /** A row of the results, with the published means and deviations in percent, column by column. */
    private record Row(String table, String method, int options, Metric metric, double[] means, double[] deviations) {
        static Row published(String method, double[] means, double[] deviations) {
            return new Row(PAPER, method, 5, Metric.HYPERVOLUME_REGRET, means, deviations);
        }

        static Row own(String table, String method, int options, Metric metric) {
            return new Row(table, method, options, metric, new double[0], new double[0]);
        }

        Finding finding(int column, String heading, double[] bySeed) {
            String name = table.equals(BEYOND) ? method + ", " + options + " options" : method;
            return means.length == 0
                    ? Finding.of(table, name, heading, bySeed)
                    : new Finding(table, name, heading, bySeed, means[column] / 100, deviations[column] / 100);
        }
    }

    private static final List<Row> ROWS = List.of(
            Row.published("average", new double[] {13.90, 17.28, 24.57, 32.87, 37.53, 46.63}, new double[] {
                2.69, 3.18, 4.14, 6.46, 7.76, 8.15
            }),
            Row.published("mse", new double[] {1.15, 5.51, 13.43, 12.65, 20.41, 33.48}, new double[] {
                0.06, 0.23, 0.56, 4.60, 6.35, 5.96
            }),
            Row.published("spo+", new double[] {0.98, 5.10, 12.47, 10.96, 19.27, 31.80}, new double[] {
                0.07, 0.26, 0.48, 4.20, 6.03, 5.96
            }),
            Row.published("pareto-spo", new double[] {0.70, 4.82, 12.00, 8.36, 16.67, 30.98}, new double[] {
                0.04, 0.20, 0.31, 3.32, 5.10, 5.19
            }),
            Row.own(BEYOND, "pareto-spo-conditioned", 5, Metric.HYPERVOLUME_REGRET),
            Row.own(BEYOND, "pareto-spo-conditioned", 21, Metric.HYPERVOLUME_REGRET),
            Row.own(BEYOND, "auto", 5, Metric.HYPERVOLUME_REGRET),
            Row.own(BEYOND, "auto", 20, Metric.HYPERVOLUME_REGRET),
            Row.own(HONESTY, "mse", 5, Metric.OBJECTIVE_ERROR),
            Row.own(HONESTY, "pareto-spo", 5, Metric.OBJECTIVE_ERROR));

    private ParetoSpoExperiment() {}

    static List<Finding> run(long firstSeed, int seeds, Resources resources) {
        int columns = STUDIES.size() * NOISES.length;
        Resources quiet = resources.withListener(Listener.SILENT);
        AtomicInteger done = new AtomicInteger();
        List<double[]> figures = resources.workers().map(columns * seeds, job -> {
            int column = job / seeds;
            Knobs knobs = Knobs.DEFAULT
                    .withInstances(HISTORY + TESTED)
                    .withNoise(NOISES[column % NOISES.length])
                    .withSeed(firstSeed + job % seeds);
            double[] ofRows =
                    runOnce(STUDIES.get(column / NOISES.length).generate(knobs).data(), knobs.seed(), quiet);
            resources.listener().progress("Running the experiment", done.incrementAndGet(), columns * seeds);
            return ofRows;
        });
        List<Finding> findings = new ArrayList<>();
        for (int row = 0; row < ROWS.size(); row++) {
            for (int column = 0; column < columns; column++) {
                double[] bySeed = new double[seeds];
                for (int seed = 0; seed < seeds; seed++) {
                    bySeed[seed] = figures.get(column * seeds + seed)[row];
                }
                String heading =
                        STUDIES.get(column / NOISES.length) + " " + Figures.rounded(NOISES[column % NOISES.length], 2);
                findings.add(ROWS.get(row).finding(column, heading, bySeed));
            }
        }
        return findings;
    }

    private static double[] runOnce(Dataset data, long seed, Resources resources) {
        Fronts fronts = new Fronts(FrontLimits.DEFAULT, resources);
        List<Instance> tested = data.instances().subList(HISTORY, data.size());
        Map<String, Model> models = new HashMap<>();
        double[] figures = new double[ROWS.size()];
        for (int i = 0; i < figures.length; i++) {
            Row row = ROWS.get(i);
            Settings settings = Settings.defaults().withMethod(row.method()).withSeed(seed);
            Policy policy = models.computeIfAbsent(
                            row.method(),
                            method -> new Trainer(settings, resources).train(data.slice(0, HISTORY), fronts))
                    .policy();
            figures[i] = new Scorer(
                            policy,
                            tested,
                            Request.options(row.options()),
                            fronts,
                            Fronts.Need.WHOLE,
                            resources.workers())
                    .score(policy)
                    .mean(row.metric());
        }
        return figures;
    }
}
