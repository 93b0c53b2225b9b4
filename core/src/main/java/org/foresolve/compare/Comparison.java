package org.foresolve.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Evaluator;
import org.foresolve.evaluate.Metric;
import org.foresolve.model.Model;
import org.foresolve.robust.Ball;
import org.foresolve.solve.Cluster;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.support.Resources;
import org.foresolve.support.Workers;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;
import org.foresolve.train.Method;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.foresolve.train.Trainings;
import org.jspecify.annotations.Nullable;

/**
 * Trains several methods on the same folds, and scores them on the same instances.
 *
 * @param methods what is compared
 * @param settings what holds for all of them
 * @param seeds how many seeds each is trained with, counting up from that of the settings
 * @param request what is asked of each model
 */
public record Comparison(List<Method> methods, Settings settings, int seeds, Request request) {
    private static final List<String> USUAL = List.of("average", "mse", "spo+", "pareto-spo", "dfl", "hedged", "auto");
    private static final List<String> ROBUST =
            List.of("average", "mse", "spo+", "dfl", "robust-mse", "robust-dfl", "robust-counterpart", "auto");

    public Comparison {
        methods = List.copyOf(methods);
        if (Names.distinct("method", methods.stream().map(Method::name).toList())
                        .isEmpty()
                || seeds < 1) {
            throw new InputException("A comparison needs at least one method and one seed.");
        }
    }

    /** Returns the comparison of the named methods, with the defaults. */
    public static Comparison of(String... methods) {
        return new Comparison(Stream.of(methods).map(Method::named).toList(), Settings.defaults(), 1, Request.DEFAULT);
    }

    /** Returns the methods that are worth comparing on a task. */
    public static List<Method> usualMethods(Task task) {
        // With one objective these two decide for a preference as spo+ and mse do.
        List<String> repeats = task.objectives().size() == 1 ? List.of("pareto-spo", "hedged") : List.of();
        return (task.robustness() == null ? USUAL : ROBUST)
                .stream()
                        .filter(name -> !repeats.contains(name))
                        .map(Method::named)
                        .filter(method -> method.suits(task))
                        .toList();
    }

    /** Scores on the last fifth of the instances, on all cores. */
    public Ranking run(Dataset data) {
        return run(Fold.inTimeOrder(data, 0.2, 1), Resources.defaults());
    }

    public Ranking run(List<Fold> folds, Resources resources) {
        return run(folds, resources, null);
    }

    /** Has a cluster, if there is one, find the fronts and run the trainings. The ranking is the same. */
    public Ranking run(List<Fold> folds, Resources resources, @Nullable Cluster cluster) {
        Task task = folds.get(0).history().task();
        List<Settings> each = new ArrayList<>();
        for (Method method : methods) {
            new Trainer(settingsOf(method, 0)).check(task);
            for (int seed = 0; seed < seeds; seed++) {
                each.add(settingsOf(method, seed));
            }
        }
        Fronts fronts = new Fronts(settings.limits(), resources).on(cluster);
        List<Dataset> histories = folds.stream()
                .map(fold -> calibrated(fold.history(), fronts, resources))
                .toList();
        Iterator<Trainings.Timed> trainings = Trainings.of(histories, each, fronts, resources);
        List<List<List<Runs.Run>>> byFold = new ArrayList<>();
        for (Fold fold : folds) {
            byFold.add(score(fold, trainings, fronts, resources.workers()));
        }
        return rank(task, byFold);
    }

    private Ranking rank(Task task, List<List<List<Runs.Run>>> byFold) {
        List<Runs> runs = new ArrayList<>();
        for (int method = 0; method < methods.size(); method++) {
            int own = method;
            runs.add(new Runs(byFold.stream().map(fold -> fold.get(own)).toList()));
        }
        Metric metric = Metric.headline(task, request);
        Runs best = Collections.min(
                runs,
                Comparator.comparingDouble(own -> own.pooled(Evaluation::model).mean(metric)));
        List<Standing> standings = new ArrayList<>();
        for (Method method : methods) {
            standings.add(runs.get(standings.size()).standing(method.name(), metric, best));
        }
        standings.sort(Comparator.comparingDouble(standing -> standing.scores().mean(metric)));
        List<String> caveats = runs.stream().flatMap(Runs::caveats).distinct().toList();
        return new Ranking(task, request, best.instances(), standings, best.pooled(Evaluation::average), caveats);
    }

    /** Takes a fold's models from the trainings, and returns {@code [method][seed]}. */
    private List<List<Runs.Run>> score(Fold fold, Iterator<Trainings.Timed> trainings, Fronts fronts, Workers workers) {
        Evaluator evaluator = null;
        List<List<Runs.Run>> runs = new ArrayList<>();
        while (runs.size() < methods.size()) {
            List<Runs.Run> bySeed = new ArrayList<>();
            while (bySeed.size() < seeds) {
                Trainings.Timed trained = trainings.next();
                if (evaluator == null) {
                    evaluator = new Evaluator(trained.model(), fold.test(), request, fronts, workers);
                }
                bySeed.add(new Runs.Run(trained.seconds(), evaluator.evaluate(trained.model())));
            }
            runs.add(bySeed);
        }
        return runs;
    }

    /** Fixes the scales and radii that are left to the data, so that all methods face the same adversary. */
    private Dataset calibrated(Dataset history, Fronts fronts, Resources resources) {
        Robustness wanted = history.task().robustness();
        if (wanted == null || wanted.isGiven()) {
            return history;
        }
        Model model = new Trainer(settingsOf(Method.named("robust-counterpart"), 0), resources).train(history, fronts);
        List<Ball> balls = requireNonNull(model.policy().uncertainty()).balls();
        Robustness fixed = new Robustness(
                wanted.norm(),
                balls.stream().mapToDouble(Ball::radius).toArray(),
                0,
                balls.stream().map(Ball::scale).toList());
        return new Dataset(history.schema().with(history.task().with(fixed)), history.instances());
    }

    private Settings settingsOf(Method method, int seed) {
        return settings.sharedWith(method, methods).withSeed(settings.seed() + seed);
    }
}
