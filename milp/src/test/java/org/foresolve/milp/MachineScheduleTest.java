package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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
import org.foresolve.support.Resources;
import org.foresolve.support.Workers;
import org.foresolve.testkit.MachineSchedule;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short version of the benchmark: fewer tasks and days, with the real prices and carbon intensities. */
class MachineScheduleTest {
    private static final int TASKS = 3;
    private static final int TRAINED = 64;
    private static final int TESTED = 12;

    @Test
    void learnedSchedulesBeatTheAverageOnLaterDays(@TempDir Path folder) throws IOException {
        MachineSchedule.write("load1", TASKS, folder);
        Dataset days = ProblemFile.read(folder.resolve("problem.yaml")).history(folder.resolve("history.csv"));
        Dataset past = days.slice(days.size() - TESTED - TRAINED, days.size() - TESTED);
        Dataset later = days.slice(days.size() - TESTED, days.size());
        Fronts fronts = new Fronts(FrontLimits.DEFAULT, Resources.defaults());

        Model auto = new Trainer().train(past, fronts);
        Model paretoSpo = new Trainer(Settings.defaults().withMethod("pareto-spo")).train(past, fronts);

        Evaluator evaluator = new Evaluator(auto, later, Request.DEFAULT, fronts, Workers.allCores());
        for (Model model : List.of(auto, paretoSpo)) {
            Evaluation evaluation = evaluator.evaluate(model);
            assertThat(evaluation.mean(Metric.HYPERVOLUME_REGRET))
                    .isLessThan(evaluation.average().mean(Metric.HYPERVOLUME_REGRET));
        }
    }
}
