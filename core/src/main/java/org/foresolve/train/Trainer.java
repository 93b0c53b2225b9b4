package org.foresolve.train;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.model.Model;
import org.foresolve.model.Provenance;
import org.foresolve.predict.AverageEstimator;
import org.foresolve.predict.Encoder;
import org.foresolve.predict.Inputs;
import org.foresolve.score.Extent;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.foresolve.support.Version;
import org.foresolve.task.Task;

/** Learns a model from a history. One seed gives one model, whatever the number of threads. */
public final class Trainer {
    private static final int MOST_FOR_EXTENT = 4096;
    private static final int MOST_FOR_EXTENT_IF_SLOW = 32;

    private final Settings settings;
    private final Resources resources;

    /** Trains by {@code auto}, on all cores. */
    public Trainer() {
        this(Settings.defaults());
    }

    public Trainer(Settings settings) {
        this(settings, Resources.defaults());
    }

    public Trainer(Settings settings, Resources resources) {
        this.settings = settings;
        this.resources = resources;
    }

    public Model train(Dataset history) {
        return train(history, new Fronts(settings.limits, resources));
    }

    /** Trains with true fronts that other trainings and scorings share. */
    public Model train(Dataset history, Fronts fronts) {
        Method method = check(history.task());
        requireOutcomes(history);
        Session session = session(history, fronts);
        Examples all = encode(session, history);
        AverageEstimator average = AverageEstimator.fit(history.instances());
        Supplier<Extent> extent = () -> extent(all, average, fronts);
        Trained trained = method.is(Method.AUTO)
                ? new Auto(session, all, extent.get()).train()
                : new Recipe(session, all).train(method, extent);
        return new Model(
                trained.policy(),
                average,
                new Provenance(
                        Version.CURRENT,
                        method.name(),
                        trained.predictor(),
                        settings.describe(),
                        history.size(),
                        history.get(history.size() - 1).name(),
                        trained.curves(),
                        trained.trials()));
    }

    /** Refuses settings that do not suit a task, before any work is done. Returns the method's form for the task. */
    public Method check(Task task) {
        Method method = settings.method.on(task);
        if (method.hasParameters()) {
            requireNonNull(method.loss()).with(settings.lossParameters);
        } else if (!settings.lossParameters.isEmpty()) {
            throw new InputException("The method " + method + " has no parameter '"
                    + settings.lossParameters.keySet().iterator().next() + "'.");
        }
        if (settings.hidden.length > 0 && settings.predictor != null && settings.predictor != Predictor.MLP) {
            throw new InputException("Hidden layers belong to the predictor mlp, not to " + settings.predictor + ".");
        }
        return method;
    }

    private Session session(Dataset history, Fronts fronts) {
        Encoder encoder = Encoder.fit(history.schema(), history.instances());
        return new Session(
                history.schema(), encoder, settings, resources, fronts, new Checkpoints(history, settings, resources));
    }

    private static Examples encode(Session session, Dataset history) {
        List<Inputs> inputs = new ArrayList<>();
        for (Instance instance : history.instances()) {
            inputs.add(session.encoder().encode(instance));
        }
        return new Examples(history.instances(), inputs);
    }

    private static Extent extent(Examples all, AverageEstimator average, Fronts fronts) {
        boolean slow = all.instances().get(0).problem().isSlow();
        Examples sample =
                all.sample(slow ? MOST_FOR_EXTENT_IF_SLOW : MOST_FOR_EXTENT).filled(() -> average);
        return Extent.of(fronts.map(sample.instances(), Fronts.Need.EXTENT, Extent::corners));
    }

    private void requireOutcomes(Dataset history) {
        if (history.size() == 0) {
            throw new InputException("The history has no instances to learn from.");
        }
        for (Instance instance : history.instances()) {
            if (instance.costs().length == 0) {
                throw new InputException("Instance " + instance.name() + " has no outcomes to learn from.");
            }
        }
        int incomplete = history.size() - history.complete().size();
        if (incomplete > 0) {
            resources
                    .listener()
                    .note("Some costs are missing in " + incomplete + " of " + history.size()
                            + " instances. Training uses the costs that they have, and estimates the rest.");
        }
    }
}
