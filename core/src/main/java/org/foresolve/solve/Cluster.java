package org.foresolve.solve;

import java.io.Serializable;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;

/**
 * Other machines, for the two jobs that are coarse enough to be worth sending: fronts, and whole trainings. There, a job
 * runs the same code as on threads. Without a cluster nothing is serialised.
 */
public interface Cluster {
    /** What is done for each step, on whichever machine. A step may be run again, and gives the same result. */
    @FunctionalInterface
    interface Job extends Serializable {
        /** Takes what makes a problem from its type and fields, and what the step may use where it runs. */
        Fields run(Fields shared, Fields step, BiFunction<String, Fields, Problem> problems, Resources resources);
    }

    /** Returns about how many steps run at once. */
    int slots();

    /**
     * Hands over the steps' results in order, on the calling thread. If some refuse their input, the refusal of the first
     * of them is thrown.
     *
     * @param shared what all steps need, which each machine receives once
     * @param listener who hears the steps' notes
     */
    void run(Job job, Fields shared, List<Fields> steps, Listener listener, Consumer<Fields> results);
}
