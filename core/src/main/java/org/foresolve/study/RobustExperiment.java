package org.foresolve.study;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scorer;
import org.foresolve.evaluate.Scores;
import org.foresolve.problem.FrontLimits;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;
import org.foresolve.task.Norm;
import org.foresolve.train.Method;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/**
 * The four methods of Johnson-Yu and others' Stackelberg poster, where decisions differ in what an adversary can do to
 * them and where they do not. The poster has no figures to compare with.
 */
final class RobustExperiment {
    static final String ROBUST = "Robust regret";
    static final String PRICE = "Mean realised cost, beyond that of mse";
    static final String TRUE_MEAN = "true mean known";
    static final List<String> METHODS = List.of("mse", "dfl", "robust-mse", "robust-dfl", "robust-counterpart", "auto");

    private static final int HISTORY = 1600;
    private static final int TESTED = 400;

    /** A column of the results. A uniform grid's adversary can move every arc alike. */
    private record Setting(String heading, Study study, boolean uniform) {
        Dataset generate(Knobs knobs) {
            Dataset data = study.generate(knobs).data();
            if (!uniform) {
                return data;
            }
            double[] ones = new double[data.schema().variables()];
            Arrays.fill(ones, 1);
            return RobustStudies.against(data, new Ball(Norm.L2, 2, ones));
        }
    }

    private static final List<Setting> SETTINGS = List.of(
            new Setting("volatile grid", Study.VOLATILE_GRID, false),
            new Setting("uniform grid", Study.GRID, true),
            new Setting("newsvendor", Study.NEWSVENDOR, false),
            new Setting("symmetric newsvendor", Study.SYMMETRIC_NEWSVENDOR, false),
            new Setting("portfolio", Study.PORTFOLIO, false),
            new Setting("budget", Study.BUDGET_ALLOCATION, false));

    private RobustExperiment() {}

    static List<Finding> run(long firstSeed, int seeds, Resources resources) {
        Resources quiet = resources.withListener(Listener.SILENT);
        AtomicInteger done = new AtomicInteger();
        int jobs = SETTINGS.size() * seeds;
        List<double[][]> figures = resources.workers().map(jobs, job -> {
            double[][] ofTables = runOnce(SETTINGS.get(job / seeds), firstSeed + job % seeds, quiet);
            resources.listener().progress("Running the experiment", done.incrementAndGet(), jobs);
            return ofTables;
        });
        List<Finding> findings = new ArrayList<>();
        for (int table = 0; table < 2; table++) {
            for (int row = 0; row < figures.get(0)[table].length; row++) {
                for (int column = 0; column < SETTINGS.size(); column++) {
                    double[] bySeed = new double[seeds];
                    for (int seed = 0; seed < seeds; seed++) {
                        bySeed[seed] = figures.get(column * seeds + seed)[table][row];
                    }
                    String method = row < METHODS.size() ? METHODS.get(row) : TRUE_MEAN;
                    findings.add(Finding.of(
                            table == 0 ? ROBUST : PRICE,
                            method,
                            SETTINGS.get(column).heading(),
                            bySeed));
                }
            }
        }
        return findings;
    }

    private static double[][] runOnce(Setting setting, long seed, Resources resources) {
        Knobs knobs =
                Knobs.DEFAULT.withInstances(HISTORY + TESTED).withObjectives(1).withSeed(seed);
        Dataset data = setting.generate(knobs);
        List<Instance> tested = data.instances().subList(HISTORY, data.size());
        Fronts fronts = new Fronts(FrontLimits.DEFAULT, resources);
        List<Policy> policies = new ArrayList<>();
        for (String method : METHODS) {
            // On a linear problem, the poster's decision-focused learning is SPO+.
            boolean spo = method.equals("dfl") && !Method.named(method).suits(data.task());
            Settings settings =
                    Settings.defaults().withMethod(spo ? "spo+" : method).withSeed(seed);
            policies.add(new Trainer(settings, resources)
                    .train(data.slice(0, HISTORY), fronts)
                    .policy());
        }
        Policy mse = policies.get(0);
        Scorer scorer = new Scorer(mse, tested, Request.options(1), fronts, Fronts.Need.WHOLE, resources.workers());
        double[] regrets = new double[METHODS.size() + 1];
        double[] costs = new double[METHODS.size()];
        for (int row = 0; row < costs.length; row++) {
            Scores scores = scorer.score(policies.get(row));
            regrets[row] = scores.mean(Metric.ROBUST_REGRET);
            costs[row] = data.task().orient(scores.realised())[0];
        }
        List<Instance> means = setting.generate(knobs.withNoise(0)).instances().subList(HISTORY, data.size());
        regrets[costs.length] = regretOfKnowing(means, tested, requireNonNull(mse.uncertainty()));
        return new double[][] {
            regrets,
            Arrays.stream(costs)
                    .map(cost -> (cost - costs[0]) / Math.abs(costs[0]))
                    .toArray()
        };
    }

    /** Returns the robust regret of the robust optima for the labels' true means. */
    private static double regretOfKnowing(List<Instance> means, List<Instance> tested, Uncertainty uncertainty) {
        double regrets = 0;
        double optima = 0;
        double[] alone = {1};
        try (Game game = uncertainty.newGame(tested.get(0).problem())) {
            for (int i = 0; i < tested.size(); i++) {
                double[][] labels = tested.get(i).costs();
                double optimum = game.worstCase(0, labels[0], game.minimize(labels, alone));
                regrets +=
                        game.worstCase(0, labels[0], game.minimize(means.get(i).costs(), alone)) - optimum;
                optima += Math.abs(optimum);
            }
        }
        return regrets / optima;
    }
}
