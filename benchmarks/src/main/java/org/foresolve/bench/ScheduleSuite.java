package org.foresolve.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Evaluator;
import org.foresolve.evaluate.Metric;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.model.Model;
import org.foresolve.problem.FrontLimits;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Figures;
import org.foresolve.support.Resources;
import org.foresolve.testkit.MachineSchedule;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/**
 * Training on the ICON machine scheduling model, with the pool and without, and with no cache. Solving every time takes
 * many minutes; {@code -Ddays} trains on fewer than the 440 days before the last fifth.
 */
final class ScheduleSuite implements Suite {
    private static final int FIRST_TESTED = 440;

    @Override
    public void run(Bench bench) throws IOException {
        MachineSchedule.write("load1", Integer.MAX_VALUE, bench.scratch());
        Dataset all = ProblemFile.read(bench.scratch().resolve("problem.yaml"))
                .history(bench.scratch().resolve("history.csv"));
        int days = Integer.getInteger("days", FIRST_TESTED);
        Dataset past = all.slice(FIRST_TESTED - days, FIRST_TESTED);
        Dataset later = all.slice(FIRST_TESTED, FIRST_TESTED + days / 4);
        Settings auto = Settings.defaults().withSeed(bench.seed());
        Settings paretoSpo = auto.withMethod("pareto-spo");

        Timed pooled = train(bench, paretoSpo, past);
        Timed solving = train(bench, paretoSpo.withSolveRatio(1), past);
        Timed chosen = train(bench, auto, past);

        Resources resources = Resources.defaults();
        Evaluator evaluator = new Evaluator(
                pooled.model(),
                later,
                Request.DEFAULT,
                new Fronts(FrontLimits.DEFAULT, resources),
                resources.workers());
        bench.report(
                "Train pareto-spo with the pool",
                days + " days of ICON scheduling; " + regret(evaluator, pooled),
                pooled.seconds(),
                "Solving every time; " + regret(evaluator, solving),
                solving.seconds());
        bench.report("Train auto", days + " days of ICON scheduling; " + regret(evaluator, chosen), chosen.seconds());
    }

    private record Timed(Model model, double seconds) {}

    private static Timed train(Bench bench, Settings settings, Dataset past) {
        List<Model> trained = new ArrayList<>();
        double seconds = bench.once(() -> trained.add(new Trainer(settings).train(past)));
        return new Timed(trained.get(0), seconds);
    }

    private static String regret(Evaluator evaluator, Timed trained) {
        Evaluation evaluation = evaluator.evaluate(trained.model());
        return "hypervolume regret " + Figures.percent(evaluation.mean(Metric.HYPERVOLUME_REGRET)) + " (average "
                + Figures.percent(evaluation.average().mean(Metric.HYPERVOLUME_REGRET)) + ")";
    }
}
