package org.foresolve.evaluate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.data.Instance;
import org.foresolve.decide.Option;
import org.foresolve.model.Model;
import org.foresolve.model.Provenance;
import org.foresolve.pareto.Decision;
import org.foresolve.solve.Fronts;
import org.foresolve.solve.Oracle;
import org.foresolve.support.Listener;

/** A closer look at a model on the instances that it was scored on. Nothing is worked out until it is asked for. */
public final class Diagnosis {
    private final Model model;
    private final Scorer scorer;
    private final Scores scores;

    Diagnosis(Model model, Scorer scorer, Scores scores) {
        this.model = model;
        this.scorer = scorer;
        this.scores = scores;
    }

    public Provenance origin() {
        return model.provenance();
    }

    /** Returns how many instances the model was scored on. */
    public int instances() {
        return scorer.instances().size();
    }

    /** Returns the features, those that matter most to the decisions first. */
    public List<Importance> importance(Listener listener) {
        return new Permutations(model.policy(), scorer, scores).measure(listener);
    }

    /** Returns on how many instances importance is measured. */
    public int shuffledInstances() {
        return new Permutations(model.policy(), scorer, scores).instances();
    }

    /** Returns the instance at a share of the way from the least regret of the options (0) to the most (1). */
    public Hindsight hindsight(double share, Fronts fronts) {
        double[] regrets = scores.series(Metric.ofOptions(model.task()));
        List<Integer> ranked = IntStream.range(0, regrets.length)
                .filter(i -> !Double.isNaN(regrets[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> regrets[i]))
                .toList();
        int index = ranked.get((int) Math.round(share * (ranked.size() - 1)));
        Instance instance = scorer.instances().get(index);
        List<Decision> offered = model.decide(scorer.request(), instance).options().stream()
                .map(Option::decision)
                .toList();
        double[][] points = new double[offered.size()][];
        try (Oracle oracle = Oracle.of(null)) {
            Arrays.setAll(points, i -> oracle.point(instance.problem(), instance.costs(), offered.get(i)));
        }
        double[] reference = model.schema().objectives() == 1
                ? new double[0]
                : scorer.yardstick().reference(index);
        return new Hindsight(
                instance, regrets[index], fronts.of(List.of(instance)).get(0), offered, points, reference);
    }
}
