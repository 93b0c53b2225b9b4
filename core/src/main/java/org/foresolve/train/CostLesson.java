package org.foresolve.train;

import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.predict.CostScale;
import org.foresolve.predict.ForwardPass;
import org.foresolve.predict.Optimizer;

/** Teaches a network the costs themselves, by least squares on those that were observed. */
final class CostLesson implements Lesson {
    private static final float[] NO_CONTEXT = {};

    private final Examples training;
    private final Examples validation;

    /** For each example, the outputs that stand for its costs; NaN where there is nothing to learn. */
    private final float[][] wanted;

    private final float[][] wantedOfValidation;
    private final int[] presented;
    private double validationError;

    CostLesson(Examples training, Examples validation, List<CostScale> scales, int slots) {
        this.training = training;
        this.validation = validation;
        wanted = wantedOutputs(training, scales);
        wantedOfValidation = wantedOutputs(validation, scales);
        presented = new int[slots];
    }

    @Override
    public int examples() {
        return training.size();
    }

    @Override
    public void present(int example, int slot, ForwardPass forward) {
        presented[slot] = example;
        forward.load(slot, training.inputs().get(example), NO_CONTEXT);
    }

    @Override
    public void correct(int slots, double factor, Optimizer optimizer) {
        for (int slot = 0; slot < slots; slot++) {
            writeErrors(
                    optimizer.forward().outputs(slot),
                    wanted[presented[slot]],
                    (float) factor,
                    optimizer.outputGradient(slot));
        }
    }

    @Override
    public void examine(ForwardPass network) {
        double squares = 0;
        long cells = 0;
        float[] errors = new float[wanted[0].length];
        for (int i = 0; i < validation.size(); i++) {
            writeErrors(network.run(validation.inputs().get(i), NO_CONTEXT), wantedOfValidation[i], 1, errors);
            squares += sumOfSquares(errors);
            cells += errors.length;
        }
        validationError = squares / cells;
    }

    /** Returns the last mean squared error on the validation examples, as a share of the costs' variance. */
    double validationError() {
        return validationError;
    }

    private static void writeErrors(float[] outputs, float[] wanted, float factor, float[] errors) {
        for (int i = 0; i < wanted.length; i++) {
            errors[i] = Float.isNaN(wanted[i]) ? 0 : factor * (outputs[i] - wanted[i]);
        }
    }

    private static double sumOfSquares(float[] values) {
        double sum = 0;
        for (float value : values) {
            sum += (double) value * value;
        }
        return sum;
    }

    private static float[][] wantedOutputs(Examples examples, List<CostScale> scales) {
        float[][] wanted = new float[examples.size()][];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = wantedOutputs(examples.instances().get(i), scales);
        }
        return wanted;
    }

    private static float[] wantedOutputs(Instance instance, List<CostScale> scales) {
        int variables = instance.costs()[0].length;
        float[] wanted = new float[scales.size() * variables];
        for (int objective = 0; objective < scales.size(); objective++) {
            for (int variable = 0; variable < variables; variable++) {
                wanted[objective * variables + variable] = instance.isObserved(objective, variable)
                        ? scales.get(objective).output(variable, instance.costs()[objective][variable])
                        : Float.NaN;
            }
        }
        return wanted;
    }
}
