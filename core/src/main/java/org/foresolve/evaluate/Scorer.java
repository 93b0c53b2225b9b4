package org.foresolve.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Option;
import org.foresolve.decide.Outlook;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.pareto.Decision;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.PredictionError;
import org.foresolve.score.Yardstick;
import org.foresolve.solve.Fronts;
import org.foresolve.solve.Oracle;
import org.foresolve.support.Sampling;
import org.foresolve.support.Workers;
import org.foresolve.task.Preferences;
import org.foresolve.task.Task;
import org.jspecify.annotations.Nullable;

/** Scores any number of policies on the same instances, whose true fronts and optima it finds once. Immutable. */
public final class Scorer {
    private static final double ROUNDING = 1e-9;

    private final Task task;
    private final List<Instance> instances;
    private final Request request;
    private final Workers workers;
    private final @Nullable Uncertainty uncertainty;
    private final List<double[]> preferences;
    private final double[] mainPreference;
    private final Yardstick yardstick;
    private final Optima optima;
    private final @Nullable Optima robustOptima;
    private final PredictionError predictionError;

    /**
     * Prepares to score answers to a request.
     *
     * @param standard the policy whose weighing and uncertainty hold for all that are scored
     * @param instances whose costs are all known, at least one
     */
    public Scorer(
            Policy standard,
            List<Instance> instances,
            Request request,
            Fronts fronts,
            Fronts.Need need,
            Workers workers) {
        this.instances = instances;
        this.request = request;
        this.workers = workers;
        task = standard.task();
        uncertainty = standard.uncertainty();
        int objectives = task.objectives().size();
        preferences = preferences(task, request);
        mainPreference = request.hasPreference()
                ? request.preference()
                : Preferences.spread(objectives, 1).get(0);
        yardstick = new Yardstick(task, instances, fronts, need);
        optima = new Optima(instances, preferences, standard.weighing(), null, workers);
        robustOptima = uncertainty == null
                ? null
                : new Optima(instances, preferences, standard.weighing(), uncertainty, workers);
        predictionError = new PredictionError(instances);
    }

    /** Returns the preferences over which the regret of one decision is averaged. */
    static List<double[]> preferences(Task task, Request request) {
        return request.hasPreference()
                ? List.of(request.preference())
                : task.tradeoffs().preferences(task.objectives().size());
    }

    public Yardstick yardstick() {
        return yardstick;
    }

    /** Returns what the user should know about how the figures were measured. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (!yardstick.isExact()) {
            caveats.add("The true fronts are not whole, so hypervolume regret is measured against the points"
                    + " found, and is negative where the options do better than those.");
        }
        if (optima.isAbsolute()) {
            caveats.add("Every optimum is 0, so regret is absolute and not a share of the optima.");
        } else if (optima.absolutePreferences() > 0) {
            caveats.add("Every optimum is 0 for " + optima.absolutePreferences() + " of the " + preferences.size()
                    + " preferences. Regret is counted there in the units by which objectives are weighed.");
        }
        return caveats;
    }

    public Scores score(Policy policy) {
        return score(policy, request);
    }

    /** Scores a policy by its own rule, whichever the request names. */
    Scores scoreByOwnRule(Policy policy) {
        return score(policy, request.by(null));
    }

    /** Returns a figure for each of some instances, whose decisions are made from the features of those shown. */
    double[] series(Policy policy, Metric metric, int[] indices, IntFunction<Instance> shown) {
        return cards(policy, request, indices, shown).stream()
                .mapToDouble(card -> card.figures().getOrDefault(metric, Double.NaN))
                .toArray();
    }

    List<Instance> instances() {
        return instances;
    }

    Request request() {
        return request;
    }

    Optima optima() {
        return optima;
    }

    private List<Card> cards(Policy policy, Request asked, int[] indices, IntFunction<Instance> shown) {
        return workers.map(
                indices.length,
                () -> new Examiner(new Decider(policy, asked)),
                (examiner, i) -> examiner.examine(indices[i], shown.apply(i)));
    }

    private Scores score(Policy policy, Request asked) {
        List<Card> cards = cards(policy, asked, Sampling.evenly(instances.size(), instances.size()), instances::get);
        Map<Metric, double[]> series = new EnumMap<>(Metric.class);
        for (Metric metric : cards.get(0).figures().keySet()) {
            double[] values = new double[cards.size()];
            Arrays.setAll(values, i -> cards.get(i).figures().getOrDefault(metric, Double.NaN));
            series.put(metric, values);
        }
        double[] realised = new double[mainPreference.length];
        double[] sizes = new double[mainPreference.length];
        for (Card card : cards) {
            for (int objective = 0; objective < realised.length; objective++) {
                realised[objective] += card.realised()[objective] / cards.size();
                sizes[objective] += card.shown().sizes()[objective] / cards.size();
            }
        }
        double[] objectiveErrors = new double[cards.size()];
        Arrays.setAll(objectiveErrors, i -> relative(cards.get(i).shown().errors(), sizes));
        series.put(Metric.OBJECTIVE_ERROR, objectiveErrors);
        Set<Metric> absolute = EnumSet.noneOf(Metric.class);
        if (optima.isAbsolute()) {
            Collections.addAll(absolute, Metric.REGRET, Metric.BEST_OPTION_REGRET, Metric.UNAMBIGUOUS_REGRET);
        }
        if (robustOptima != null && robustOptima.isAbsolute()) {
            absolute.add(Metric.ROBUST_REGRET);
        }
        return new Scores(series, task.orient(realised), absolute);
    }

    private static double relative(double[] errors, double[] sizes) {
        double sum = 0;
        for (int objective = 0; objective < errors.length; objective++) {
            sum += errors[objective] / (sizes[objective] > 0 ? sizes[objective] : 1);
        }
        return sum / errors.length;
    }

    private record Card(Map<Metric, Double> figures, double[] realised, Shown shown) {}

    /** How far off each objective was shown, and how large it really was, on average over the options. */
    private record Shown(double[] errors, double[] sizes) {}

    private final class Examiner implements Workers.Tool {
        private final Decider decider;
        private final Oracle nominal = Oracle.of(null);
        private final Oracle adversarial = Oracle.of(uncertainty);

        Examiner(Decider decider) {
            this.decider = decider;
        }

        Card examine(int index, Instance shown) {
            Instance instance = instances.get(index);
            Outlook outlook = decider.outlook(shown);
            Map<Metric, Double> figures = new EnumMap<>(Metric.class);
            figures.put(Metric.PREDICTION_ERROR, predictionError.of(instance, outlook.estimate()));
            List<Decision> committed = new ArrayList<>();
            for (double[] preference : preferences) {
                committed.add(decider.commit(outlook, preference));
            }
            figures.put(Metric.REGRET, optima.regret(index, instance, committed, nominal));
            if (robustOptima != null) {
                figures.put(Metric.ROBUST_REGRET, robustOptima.regret(index, instance, committed, adversarial));
            }
            int listed = Preferences.nearest(preferences, mainPreference);
            Decision main = Arrays.equals(preferences.get(listed), mainPreference)
                    ? committed.get(listed)
                    : decider.commit(outlook, mainPreference);
            double[] realised = nominal.point(instance.problem(), instance.costs(), main);
            return new Card(figures, realised, examineOptions(index, decider.options(outlook), figures));
        }

        /** Adds the options' figures. */
        private Shown examineOptions(int index, List<Option> options, Map<Metric, Double> figures) {
            Instance instance = instances.get(index);
            double[][] points = new double[options.size()][];
            double[] errors = new double[mainPreference.length];
            double[] sizes = new double[errors.length];
            double inInterval = 0;
            double inWorstCase = 0;
            for (int i = 0; i < points.length; i++) {
                Option option = options.get(i);
                points[i] = nominal.point(instance.problem(), instance.costs(), option.decision());
                double[] outcome = task.orient(points[i]);
                double[] worst = task.orient(option.worstCase());
                for (int k = 0; k < errors.length; k++) {
                    sizes[k] += Math.abs(outcome[k]) / points.length;
                    double slack = ROUNDING * Math.abs(outcome[k]);
                    errors[k] += Math.abs(option.objectives()[k] - outcome[k]) / points.length;
                    inInterval +=
                            option.low()[k] - slack <= outcome[k] && outcome[k] <= option.high()[k] + slack ? 1 : 0;
                    inWorstCase += worst.length > 0 && points[i][k] <= worst[k] + slack ? 1 : 0;
                }
            }
            figures.put(Metric.ofOptions(task), yardstick.regret(index, points));
            figures.put(Metric.INTERVAL_COVERAGE, inInterval / points.length / errors.length);
            if (options.get(0).worstCase().length > 0) {
                figures.put(Metric.WORST_CASE_COVERAGE, inWorstCase / points.length / errors.length);
            }
            return new Shown(errors, sizes);
        }

        @Override
        public void close() {
            decider.close();
            nominal.close();
            adversarial.close();
        }
    }
}
