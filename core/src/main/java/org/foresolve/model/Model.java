package org.foresolve.model;

import java.util.List;
import java.util.function.BiFunction;
import org.foresolve.data.Instance;
import org.foresolve.data.InstanceFactory;
import org.foresolve.data.Schema;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Option;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.predict.AverageEstimator;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Workers;
import org.foresolve.task.Task;

/**
 * What training learned. It is immutable, so any number of threads can share it.
 *
 * @param policy how it decides
 * @param average the history's mean costs, which are the baseline that it is scored beside
 * @param provenance where it came from
 */
public record Model(Policy policy, AverageEstimator average, Provenance provenance) {
    public Schema schema() {
        return policy.schema();
    }

    public Task task() {
        return policy.task();
    }

    /** Returns up to five options for an instance with these numeric features, in the schema's order. */
    public List<Option> decide(double... features) {
        return decide(Request.DEFAULT, features);
    }

    public List<Option> decide(Request request, double... features) {
        return decide(request, new InstanceFactory(schema()).create("new", features, new String[0]))
                .options();
    }

    public Offer decide(Request request, Instance instance) {
        try (Decider decider = newDecider(request)) {
            return decider.decide(instance);
        }
    }

    /** Returns the offers for many instances, in order. */
    public List<Offer> decide(Request request, List<Instance> instances, Workers workers) {
        return workers.map(
                instances.size(), () -> newDecider(request), (decider, index) -> decider.decide(instances.get(index)));
    }

    /** Returns what answers a request again and again on one thread, without making its solvers anew. */
    public Decider newDecider(Request request) {
        return new Decider(policy, request);
    }

    public Fields toFields() {
        return new Fields()
                .put("policy", policy.toFields())
                .put("average", average.toFields())
                .put("provenance", provenance.toFields());
    }

    /** Restores a model, given what makes a problem from its type and fields. */
    public static Model from(Fields fields, BiFunction<String, Fields, Problem> problems) {
        return new Model(
                Policy.from(fields.child("policy"), problems),
                AverageEstimator.from(fields.child("average")),
                Provenance.from(fields.child("provenance")));
    }
}
