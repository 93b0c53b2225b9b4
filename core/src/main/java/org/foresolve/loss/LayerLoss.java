package org.foresolve.loss;

/** A stand-in for the solver that can be differentiated, followed by a loss on its decision. */
abstract class LayerLoss extends BatchedLoss {
    final TaskLoss task;

    LayerLoss(TaskLoss task) {
        this.task = task;
    }

    /** Returns the layer's decision for the only row. */
    abstract double[] output();

    @Override
    final double value(double[] predicted, Target target, double[] gradient) {
        return task.value(output(), target);
    }

    @Override
    public final boolean needsOptimalTarget() {
        return task == TaskLoss.REGRET;
    }
}
