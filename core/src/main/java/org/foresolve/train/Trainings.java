package org.foresolve.train;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.model.Model;
import org.foresolve.problem.Problem;
import org.foresolve.solve.Cluster;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Fields;
import org.foresolve.support.Resources;
import org.foresolve.support.Store;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;

/** Trains by each of several settings on each of several histories. */
public final class Trainings {
    private Trainings() {}

    /** A model, and the seconds that its training took. */
    public record Timed(Model model, double seconds) {}

    /**
     * Returns the models history by history, on the cluster of the fronts if they have one. Otherwise each is trained when
     * it is asked for, with all threads, so that their times compare.
     */
    public static Iterator<Timed> of(
            List<Dataset> histories, List<Settings> settings, Fronts fronts, Resources resources) {
        Cluster cluster = fronts.cluster();
        int each = settings.size();
        if (cluster == null) {
            return IntStream.range(0, histories.size() * each)
                    .mapToObj(run -> train(settings.get(run % each), histories.get(run / each), fronts, resources))
                    .iterator();
        }
        List<Fields> steps = new ArrayList<>();
        for (int run = 0; run < histories.size() * each; run++) {
            steps.add(settings.get(run % each).toFields().put("history", run / each));
        }
        Fields shared = new Fields()
                .putEach("histories", histories, Dataset::toFields)
                .put("fronts", targetFronts(histories, settings, fronts));
        List<Timed> trained = new ArrayList<>();
        cluster.run(Trainings::runStep, shared, steps, resources.listener(), result -> {
            Problem problem = histories.get(trained.size() / each).task().problem();
            trained.add(
                    new Timed(Model.from(result.child("model"), (type, fields) -> problem), result.number("seconds")));
            resources.listener().progress("Training", trained.size(), steps.size());
        });
        return trained.iterator();
    }

    private static Timed train(Settings settings, Dataset history, Fronts fronts, Resources resources) {
        long started = System.nanoTime();
        Model model = new Trainer(settings, resources).train(history, fronts);
        return new Timed(model, (System.nanoTime() - started) / 1e9);
    }

    /** Finds the fronts that targets are chosen from once and on the whole cluster, and not in each training. */
    private static Fields targetFronts(List<Dataset> histories, List<Settings> settings, Fronts fronts) {
        Fields known = new Fields();
        for (Dataset history : histories) {
            Task task = history.task();
            Robustness robustness = task.robustness();
            if (task.objectives().size() == 1 || Recipe.frontsNeeded(task.problem()) != Fronts.Need.WHOLE) {
                continue;
            }
            List<Method> aiming = settings.stream()
                    .map(own -> own.method.on(task))
                    .filter(method -> method.aim() == Method.Aim.PARETO)
                    .toList();
            if (!aiming.stream().allMatch(Method::isRobust)) {
                fronts.export(history.complete().instances(), known);
            }
            if (aiming.stream().anyMatch(Method::isRobust) && robustness != null && robustness.isGiven()) {
                fronts.against(Calibration.balls(robustness.norm(), robustness.radii(), robustness.scales()))
                        .export(history.complete().instances(), known);
            }
        }
        return known;
    }

    private static Fields runStep(
            Fields shared, Fields step, BiFunction<String, Fields, Problem> problems, Resources resources) {
        Settings settings = Settings.from(step);
        Dataset history = Dataset.from(shared.each("histories", own -> own).get(step.integer("history")), problems);
        Fronts fronts = new Fronts(settings.limits, resources.withCache(new Exported(shared.child("fronts"))));
        Timed trained = train(settings, history, fronts, resources);
        return new Fields().put("model", trained.model().toFields()).put("seconds", trained.seconds());
    }

    private record Exported(Fields fronts) implements Store {
        @Override
        public Optional<Fields> get(String key) {
            return fronts.has(key) ? Optional.of(fronts.child(key)) : Optional.empty();
        }

        @Override
        public void put(String key, Fields value) {}

        @Override
        public boolean isEager() {
            return true;
        }
    }
}
