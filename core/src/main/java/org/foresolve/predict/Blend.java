package org.foresolve.predict;

import java.util.Arrays;
import java.util.List;

/**
 * Turns a decision-focused network's outputs into one cost per variable for a weighting of the objectives.
 *
 * <p>A network with one head predicts the weighted sum itself. That is the paper's expert with half the work: its loss
 * sees only that sum, so Adam moves the heads of all objectives in step. A network with a head per objective can serve
 * any weighting.
 */
public final class Blend {
    private final List<CostScale> scales;
    private final double[] spreads;
    private final boolean natural;
    private final double[] varies;
    private final double[] offsets;
    private final double[] zeros;
    private final double[] mix;
    private final double[] weights;

    /**
     * Prepares a blend, for one thread.
     *
     * @param scales the objectives' linear scales
     * @param heads 1, or the number of objectives
     * @param natural whether costs keep their own unit, as they must where the objective is not linear in them.
     *     Otherwise their spread is the unit, so that a loss's parameters suit any data.
     */
    public Blend(List<CostScale> scales, int heads, boolean natural) {
        this.scales = scales;
        this.natural = natural;
        spreads = new double[scales.size()];
        weights = new double[scales.size()];
        mix = new double[heads];
        varies = new double[scales.get(0).centres().length];
        offsets = new double[varies.length];
        zeros = new double[varies.length];
        for (int objective = 0; objective < spreads.length; objective++) {
            for (int variable = 0; variable < varies.length; variable++) {
                double spread = scales.get(objective).spreads()[variable];
                spreads[objective] = Math.max(spreads[objective], spread);
                varies[variable] = spread > 0 ? 1 : varies[variable];
            }
        }
    }

    /** Sets the objectives' weights, and returns this blend. */
    public Blend weigh(double[] objectiveWeights) {
        double squares = 0;
        for (int objective = 0; objective < spreads.length; objective++) {
            double part = objectiveWeights[objective] * spreads[objective];
            squares += part * part;
        }
        double spread = Math.sqrt(squares);
        double unit = natural || spread == 0 ? 1 : spread;
        Arrays.fill(offsets, 0);
        for (int objective = 0; objective < spreads.length; objective++) {
            weights[objective] = objectiveWeights[objective] / unit;
            addScaled(offsets, scales.get(objective).centres(), weights[objective]);
        }
        for (int head = 0; head < mix.length; head++) {
            mix[head] = mix.length == 1 ? spread / unit : weights[head] * spreads[head];
        }
        return this;
    }

    /** Writes the predicted cost of each variable, and returns whether all are finite. */
    public boolean predict(float[] outputs, double[] predicted) {
        // One output that is not finite spoils the sum, which is quicker to check than each.
        float sum = 0;
        for (int head = 0; head < mix.length; head++) {
            int first = head * predicted.length;
            double share = mix[head];
            double[] before = head == 0 ? offsets : predicted;
            for (int variable = 0; variable < predicted.length; variable++) {
                predicted[variable] = before[variable] + share * varies[variable] * outputs[first + variable];
                sum += outputs[first + variable];
            }
        }
        return Float.isFinite(sum);
    }

    /** Writes the weighted sum of true costs, in the unit of the predictions. */
    public void combine(double[][] costs, double[] combined) {
        // Two at a time: these rows are short, so starting a pass costs as much as making it.
        for (int objective = 0; objective < weights.length; objective += 2) {
            int partner = Math.min(objective + 1, weights.length - 1);
            double[] first = costs[objective];
            double[] second = costs[partner];
            double ofFirst = weights[objective];
            double ofSecond = partner > objective ? weights[partner] : 0;
            double[] before = objective == 0 ? zeros : combined;
            for (int variable = 0; variable < combined.length; variable++) {
                combined[variable] = before[variable] + ofFirst * first[variable] + ofSecond * second[variable];
            }
        }
    }

    /** Turns a gradient in the predicted costs into that in the outputs, times a factor. */
    public void pullBack(double[] gradient, double factor, float[] outputGradient) {
        for (int head = 0; head < mix.length; head++) {
            int first = head * gradient.length;
            double share = factor * mix[head];
            for (int variable = 0; variable < gradient.length; variable++) {
                outputGradient[first + variable] = (float) (share * varies[variable] * gradient[variable]);
            }
        }
    }

    private static void addScaled(double[] sum, double[] values, double factor) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }
}
