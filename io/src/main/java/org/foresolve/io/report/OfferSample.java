package org.foresolve.io.report;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.decide.Rule;
import org.foresolve.model.Model;
import org.foresolve.pareto.Front;
import org.foresolve.score.Extent;
import org.foresolve.support.InputException;
import org.foresolve.support.Sampling;
import org.foresolve.task.Task;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Keeps an evenly spread sample of any number of offers, in bounded memory. For one thread. */
public final class OfferSample {
    private static final int MOST_INSTANCES = 1000;

    final Task task;
    final Weighing weighing;
    /** What decided; null for known costs. */
    final @Nullable Model model;

    final Request request;

    private final List<Exhibit> kept = new ArrayList<>();
    private long seen;
    private long stride = 1;
    private long bytes;

    public OfferSample(Model model, Request request) {
        this(model.task(), model.policy().weighing(), model, request);
    }

    private OfferSample(Task task, Weighing weighing, @Nullable Model model, Request request) {
        this.task = task;
        this.weighing = weighing;
        this.model = model;
        this.request = request;
    }

    static OfferSample ofFronts(Dataset known, List<Front> fronts) {
        if (fronts.isEmpty() || fronts.size() != known.size()) {
            throw new InputException("A report needs one front for each instance, at least one, but has "
                    + fronts.size() + " for " + known.size() + ".");
        }
        Task task = known.task();
        Extent extent = Extent.of(fronts.stream().map(Extent::corners).toList());
        OfferSample sample =
                new OfferSample(task, extent.weighing(task.tradeoffs().scale()), null, Request.all());
        for (int i = 0; i < fronts.size(); i++) {
            sample.add(known.get(i), Offer.of(task, known.get(i).name(), fronts.get(i)));
        }
        return sample;
    }

    /** Takes the next instance with its offer. Whenever the sample is full, every other one is dropped. */
    public void add(Instance instance, Offer offer) {
        if (seen++ % stride != 0) {
            return;
        }
        Map<String, Object> setting = Scene.setting(task, instance, () -> costs(instance));
        Exhibit exhibit = Exhibit.of(offer, setting).within(Page.ROOM);
        kept.add(exhibit);
        bytes += exhibit.bytes();
        if (kept.size() > MOST_INSTANCES || (kept.size() > 1 && bytes > Page.ROOM)) {
            halve();
        }
    }

    /** Returns how the options were chosen. A front's are compared by weighted sums. */
    Rule rule() {
        return model == null
                ? Rule.WEIGHTED
                : requireNonNullElse(request.rule(), model.policy().rule());
    }

    long seen() {
        return seen;
    }

    /** Returns as much of the sample as fits in about so many bytes. */
    List<Exhibit> within(int room) {
        int fitting = (int) Math.max(1, kept.size() * (long) room / Math.max(room, bytes));
        return Sampling.evenly(kept, fitting).stream()
                .map(exhibit -> exhibit.within(room))
                .toList();
    }

    private double[][] costs(Instance instance) {
        if (model == null) {
            return instance.costs();
        }
        Policy policy = model.policy();
        return policy.estimator().estimate(instance, policy.encoder().encode(instance));
    }

    private void halve() {
        List<Exhibit> before = List.copyOf(kept);
        kept.clear();
        for (int i = 0; i < before.size(); i += 2) {
            kept.add(before.get(i));
        }
        bytes = kept.stream().mapToLong(Exhibit::bytes).sum();
        stride *= 2;
    }
}
