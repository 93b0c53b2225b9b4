package org.foresolve.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scorer;
import org.foresolve.problem.FrontLimits;
import org.foresolve.robust.Ball;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Randomness;
import org.foresolve.support.Resources;
import org.foresolve.task.Norm;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RobustStudiesTest {
    private static final int HISTORY = 800;
    private static final Knobs KNOBS = Knobs.DEFAULT.withObjectives(1).withInstances(HISTORY + 200);

    @Test
    void leadingBeatsFollowingWhichBeatsIgnoringTheAdversary() {
        double[] regrets = new double[3];
        for (int seed = 1; seed <= 3; seed++) {
            Dataset data = Study.VOLATILE_GRID.generate(KNOBS.withSeed(seed)).data();
            regrets[0] += score("robust-dfl", data, Metric.ROBUST_REGRET);
            regrets[1] += score("robust-mse", data, Metric.ROBUST_REGRET);
            regrets[2] += score("mse", data, Metric.ROBUST_REGRET);
        }
        assertThat(regrets).isSorted();
        assertThat(regrets[0]).isLessThan(0.6 * regrets[2]);
    }

    @ParameterizedTest
    @EnumSource(names = {"NEWSVENDOR", "PORTFOLIO"})
    void bothRobustMethodsHelpOnANonlinearProblem(Study study) {
        Dataset data = study.generate(KNOBS).data();
        double unguarded = score("mse", data, Metric.ROBUST_REGRET);

        assertThat(score("robust-mse", data, Metric.ROBUST_REGRET)).isLessThan(unguarded);
        assertThat(score("robust-dfl", data, Metric.ROBUST_REGRET)).isLessThan(unguarded);
    }

    @Test
    void dflLearnsToOrderMoreWhereAShortageCostsMore() {
        Dataset data = Study.NEWSVENDOR.generate(KNOBS).data();

        assertThat(score("dfl", data, Metric.REGRET)).isLessThan(0.7 * score("mse", data, Metric.REGRET));
    }

    @ParameterizedTest
    @CsvSource({"robust-mse, mse", "robust-counterpart, mse", "robust-dfl, pareto-spo"})
    void radiusZeroEqualsTheNominalMethod(String robust, String nominal) {
        Dataset plain = Study.GRID.generate(KNOBS).data();
        Dataset data = RobustStudies.against(
                plain, new Ball(Norm.L2, 0, new Randomness(1).doubles(40).toArray()));

        assertThat(score(robust, data, Metric.ROBUST_REGRET)).isEqualTo(score(nominal, plain, Metric.REGRET));
    }

    @ParameterizedTest
    @CsvSource({"GRID, robust-dfl", "NEWSVENDOR, robust-counterpart", "NEWSVENDOR, robust-dfl"})
    void aCalibratedWorstCaseHoldsAsOftenAsAsked(Study study, String method) {
        Dataset plain = study.generate(KNOBS.withInstances(HISTORY + 2000)).data();
        Task task = plain.task().with(new Robustness(Norm.LINF, new double[0], 0.9, List.of(new double[0])));
        Dataset data = new Dataset(plain.schema().with(task), plain.instances());

        assertThat(score(method, data, Metric.WORST_CASE_COVERAGE)).isBetween(0.88, 0.94);
    }

    private static double score(String method, Dataset data, Metric metric) {
        Resources resources = Resources.defaults();
        Policy policy = new Trainer(Settings.defaults().withMethod(method))
                .train(data.slice(0, HISTORY))
                .policy();
        List<Instance> tested = data.instances().subList(HISTORY, data.size());
        Fronts fronts = new Fronts(FrontLimits.DEFAULT, resources);
        return new Scorer(policy, tested, Request.options(1), fronts, Fronts.Need.WHOLE, resources.workers())
                .score(policy)
                .mean(metric);
    }
}
