package org.foresolve.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Request;
import org.foresolve.support.Resources;

/** Decides instances as they come, in parallel and in constant memory, and hands on the offers in the same order. */
public final class DecisionStream implements Consumer<Instance> {
    private static final int MOST_WAITING = 1024;
    private static final int MOST_WAITING_ROWS = 1 << 16;

    private final Model model;
    private final Request request;
    private final Resources resources;
    private final BiConsumer<Instance, Offer> receiver;
    private final Surprises surprises;
    private final List<Instance> waiting = new ArrayList<>();

    public DecisionStream(Model model, Request request, Resources resources, BiConsumer<Instance, Offer> receiver) {
        this.model = model;
        this.request = request;
        this.resources = resources;
        this.receiver = receiver;
        surprises = new Surprises(model);
        try (Decider decider = model.newDecider(request)) {
            decider.caveat().ifPresent(resources.listener()::note);
        }
    }

    @Override
    public void accept(Instance instance) {
        surprises.count(instance);
        waiting.add(instance);
        if (waiting.size() == MOST_WAITING || waiting.size() * model.schema().rows() >= MOST_WAITING_ROWS) {
            decideWaiting();
        }
    }

    /** Decides the last instances, and reports the cells that the model had to do without. */
    public void finish() {
        decideWaiting();
        surprises.message().ifPresent(resources.listener()::note);
    }

    private void decideWaiting() {
        List<Offer> offers = model.decide(request, waiting, resources.workers());
        for (int i = 0; i < offers.size(); i++) {
            receiver.accept(waiting.get(i), offers.get(i));
        }

        waiting.clear();
    }
}
