package org.foresolve.decide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.model.Model;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.select.Select;
import org.foresolve.score.Yardstick;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Resources;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Predictor;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One of ten items is chosen, so that every set of options can be tried. */
class HedgeTest {
    private static final int ITEMS = 10;
    private static final int OPTIONS = 3;

    @ParameterizedTest
    @CsvSource({"1,1", "2,0", "2,0.15", "3,0", "3,0.15", "4,0.15"})
    void comesCloseToTheBestSetByBruteForce(int objectives, double noise) {
        for (int seed = 0; seed < 5; seed++) {
            Dataset history = history(objectives, noise, new Random(seed));
            Model model = new Trainer(Settings.defaults().withMethod("hedged").withPredictor(Predictor.AVERAGE))
                    .train(history);
            Yardstick yardstick = new Yardstick(
                    history.task(),
                    history.instances(),
                    new Fronts(FrontLimits.DEFAULT, Resources.defaults()),
                    Fronts.Need.WHOLE);
            double least = Double.POSITIVE_INFINITY;
            for (int set = 0; set < 1 << ITEMS; set++) {
                if (Integer.bitCount(set) == OPTIONS) {
                    least = Math.min(
                            least,
                            regret(
                                    history,
                                    yardstick,
                                    BitSet.valueOf(new long[] {set}).stream().toArray()));
                }
            }

            int[] offered = model.decide(Request.options(OPTIONS), 0).stream()
                    .mapToInt(option -> option.decision().variable(0))
                    .toArray();

            assertThat(regret(history, yardstick, offered)).isLessThanOrEqualTo(1.06 * least + 1e-4);
        }
    }

    private static double regret(Dataset history, Yardstick yardstick, int[] items) {
        double sum = 0;
        for (int i = 0; i < history.size(); i++) {
            double[][] costs = history.get(i).costs();
            sum += yardstick.regret(
                    i,
                    IntStream.of(items)
                            .mapToObj(item -> Stream.of(costs)
                                    .mapToDouble(row -> row[item])
                                    .toArray())
                            .toArray(double[][]::new));
        }
        return sum / history.size();
    }

    private static Dataset history(int objectives, double noise, Random random) {
        double[][][] costs = new double[noise == 0 ? 2 : 120][objectives][ITEMS];
        for (int item = 0; item < ITEMS; item++) {
            double[] direction = random.doubles(objectives).toArray();
            double length = Math.sqrt(
                    DoubleStream.of(direction).map(part -> part * part).sum());
            for (double[][] instance : costs) {
                for (int k = 0; k < objectives; k++) {
                    instance[k][item] = 5 - direction[k] / length + noise * random.nextGaussian();
                }
            }
        }
        Task task = Task.of(
                new Select(IntStream.range(0, ITEMS).mapToObj(Integer::toString).toList(), 1),
                IntStream.range(0, objectives)
                        .mapToObj(k -> Objective.min("o" + k))
                        .toArray(Objective[]::new));
        return Dataset.of(task, new double[costs.length][1], costs);
    }
}
