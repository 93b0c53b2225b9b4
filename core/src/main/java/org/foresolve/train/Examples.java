package org.foresolve.train;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.foresolve.data.Instance;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.Inputs;

/**
 * Instances with their encoded features, oldest first.
 *
 * @param instances the instances
 * @param inputs one for each
 */
record Examples(List<Instance> instances, List<Inputs> inputs) {
    int size() {
        return instances.size();
    }

    boolean isEmpty() {
        return instances.isEmpty();
    }

    Examples slice(int from, int to) {
        return new Examples(instances.subList(from, to), inputs.subList(from, to));
    }

    Examples latest(int most) {
        return slice(Math.max(0, size() - most), size());
    }

    /** Returns at most this many, evenly spread. */
    Examples sample(int most) {
        if (size() <= most) {
            return this;
        }
        Examples sample = new Examples(new ArrayList<>(), new ArrayList<>());
        for (long i = 0; i < most; i++) {
            sample.instances.add(instances.get((int) (i * size() / most)));
            sample.inputs.add(inputs.get((int) (i * size() / most)));
        }
        return sample;
    }

    Examples followedBy(Examples later) {
        Examples both = new Examples(new ArrayList<>(instances), new ArrayList<>(inputs));
        both.instances.addAll(later.instances);
        both.inputs.addAll(later.inputs);
        return both;
    }

    List<double[][]> estimates(Estimator estimator) {
        List<double[][]> estimates = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            estimates.add(estimator.estimate(instances.get(i), inputs.get(i)));
        }
        return estimates;
    }

    /** Returns these with an estimate for each cost that was not observed. The estimator is asked for only then. */
    Examples filled(Supplier<? extends Estimator> estimator) {
        List<Instance> filled = new ArrayList<>(instances);
        for (int i = 0; i < filled.size(); i++) {
            Instance instance = filled.get(i);
            if (!instance.isComplete()) {
                double[][] costs = estimator.get().estimate(instance, inputs.get(i));
                for (int objective = 0; objective < costs.length; objective++) {
                    for (int variable = 0; variable < costs[objective].length; variable++) {
                        double known = instance.costs()[objective][variable];
                        costs[objective][variable] = Double.isNaN(known) ? costs[objective][variable] : known;
                    }
                }
                filled.set(i, instance.withCosts(costs));
            }
        }
        return new Examples(filled, inputs);
    }
}
