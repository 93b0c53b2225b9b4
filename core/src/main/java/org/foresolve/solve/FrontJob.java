package org.foresolve.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.foresolve.data.Instance;
import org.foresolve.data.StoredInstances;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Fields;
import org.foresolve.support.Resources;

/** Has a cluster find fronts, a batch of instances to a step. */
final class FrontJob implements Cluster.Job {
    private static final long serialVersionUID = 1L;

    /** A batch takes one part in this many of a slot's remaining work, so that all slots finish together. */
    private static final int BATCHES_PER_SLOT = 4;

    /** Machines may join later, so batches stay small unless that makes very many. */
    private static final int SMALL_BATCH = 16;

    private static final int MANY_BATCHES = 1000;

    /** Hears the fronts of consecutive instances. */
    interface Receiver {
        void accept(int firstIndex, List<Front> fronts);
    }

    /** Hands over the fronts in order. */
    static void send(Fronts fronts, Cluster cluster, List<Instance> instances, Fronts.Need need, Receiver receiver) {
        if (instances.isEmpty()) {
            return;
        }
        Problem usual = instances.get(0).problem();
        Fields shared = new Fields()
                .put("usual", StoredInstances.toFields(usual))
                .put("need", need.name())
                .put("limits", fronts.limits.toFields());
        Uncertainty uncertainty = fronts.uncertainty();
        if (uncertainty != null) {
            shared.put("uncertainty", uncertainty.toFields());
        }
        List<Fields> steps = new ArrayList<>();
        int largest = Math.max(SMALL_BATCH, instances.size() / MANY_BATCHES);
        int parts = BATCHES_PER_SLOT * cluster.slots();
        for (int from = 0, to; from < instances.size(); from = to) {
            to = from + Math.max(1, Math.min(largest, (instances.size() - from) / parts));
            steps.add(
                    StoredInstances.toFields(instances.subList(from, to), usual).put("first", from));
        }
        cluster.run(
                new FrontJob(),
                shared,
                steps,
                fronts.resources.listener(),
                result -> receiver.accept(
                        result.integer("first"),
                        result.each("fronts", front -> StoredDecisions.front(front, usual.size()))));
    }

    @Override
    public Fields run(Fields shared, Fields step, BiFunction<String, Fields, Problem> problems, Resources resources) {
        Problem usual = StoredInstances.problem(shared.child("usual"), problems);
        List<Front> found = new Fronts(FrontLimits.from(shared.child("limits")), resources)
                .against(shared.has("uncertainty") ? Uncertainty.from(shared.child("uncertainty")) : null)
                .map(
                        StoredInstances.from(step, usual, problems),
                        Fronts.Need.valueOf(shared.text("need")),
                        front -> front);
        return new Fields().put("first", step.integer("first")).putEach("fronts", found, StoredDecisions::toFields);
    }
}
