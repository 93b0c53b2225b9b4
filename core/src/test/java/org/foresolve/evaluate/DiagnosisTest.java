package org.foresolve.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Request;
import org.foresolve.model.Model;
import org.foresolve.pareto.Hypervolume;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.select.Select;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Listener;
import org.foresolve.support.Randomness;
import org.foresolve.support.Resources;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Predictor;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private static final Select PROBLEM = new Select(List.of("a", "b", "c", "d"), 2);
    private static final Fronts FRONTS = new Fronts(FrontLimits.DEFAULT, Resources.defaults());

    /** x1 lifts all costs alike, and by far the most. x2 decides which items are cheap. x3 is noise. */
    private static Dataset history(int size, Objective... objectives) {
        Randomness random = new Randomness(3);
        double[][] features = new double[size][3];
        double[][][] costs = new double[size][objectives.length][4];
        for (int i = 0; i < size; i++) {
            double[] x = features[i];
            Arrays.setAll(x, feature -> random.nextDouble(-1, 1));
            for (double[] objective : costs[i]) {
                Arrays.setAll(objective, item -> 20 + 8 * x[0] + (item - 1.5) * x[1] + random.nextDouble());
            }
        }
        return Dataset.of(Task.of(PROBLEM, objectives), features, costs);
    }

    private static Model train(Dataset history) {
        return new Trainer(Settings.defaults().withMethod("mse").withPredictor(Predictor.LINEAR)).train(history);
    }

    @Test
    void aFeatureMattersIfItChangesTheDecisionAndNotIfItOnlyChangesTheCosts() {
        Dataset history = history(1500, Objective.min("cost"));
        Diagnosis diagnosis = Evaluator.evaluate(train(history), history).diagnosis();

        List<Importance> features = diagnosis.importance(Listener.SILENT);

        assertThat(diagnosis.shuffledInstances()).isLessThan(history.size());
        assertThat(features.get(0).feature()).isEqualTo("x2");
        // Half of the donors have the other sign, which costs 4 |x2|, or 2 on average, of an optimum of about 40.
        assertThat(features.get(0).rise().mean()).isBetween(0.02, 0.03);
        assertThat(features.subList(1, 3))
                .allMatch(other -> Math.abs(other.rise().mean()) < 0.002);
    }

    @Test
    void importanceDoesNotDependOnTheThreads() {
        Dataset history = history(60, Objective.min("cost"));
        Model model = train(history);
        IntFunction<List<Importance>> onThreads = threads -> Evaluator.evaluate(
                        model, history, Request.DEFAULT, Resources.defaults().withThreads(threads))
                .diagnosis()
                .importance(Listener.SILENT);

        assertThat(onThreads.apply(3)).isEqualTo(onThreads.apply(1));
    }

    @Test
    void oneInstanceHasNothingToShuffleWith() {
        Dataset history = history(60, Objective.min("cost"));

        assertThat(Evaluator.evaluate(train(history), history.slice(0, 1))
                        .diagnosis()
                        .importance(Listener.SILENT))
                .isEmpty();
    }

    @Test
    void theWorstInstanceShowsTheHypervolumeThatWasScoredAsLost() {
        Dataset history = history(80, Objective.min("cost"), Objective.max("gain"));
        Evaluation evaluation = Evaluator.evaluate(train(history), history);

        Hindsight worst = evaluation.diagnosis().hindsight(1, FRONTS);

        double most = Arrays.stream(evaluation.model().series(Metric.HYPERVOLUME_REGRET))
                .max()
                .orElseThrow();
        double kept = Hypervolume.of(worst.points(), worst.reference())
                / Hypervolume.of(worst.front().points(), worst.reference());
        assertThat(worst.regret()).isEqualTo(most).isCloseTo(1 - kept, within(1e-12));
        assertThat(evaluation.diagnosis().hindsight(0.5, FRONTS).regret()).isLessThan(most);
    }
}
