package org.foresolve.task;

import java.util.List;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * How far the labels may be wrong: by {@code scale * u}, variable by variable, for any {@code u} within a radius.
 *
 * @param norm how {@code u} is measured
 * @param radii one radius per objective; empty to calibrate them from the coverage
 * @param coverage the share of instances whose realised cost should stay within the worst case; 0 with given radii
 * @param scales for each objective, one scale per variable; an empty array to estimate it from residuals
 */
public record Robustness(Norm norm, double[] radii, double coverage, List<double[]> scales) {
    public Robustness {
        if (radii.length == 0 ? !(coverage > 0 && coverage < 1) : coverage != 0) {
            throw new InputException(
                    "Robustness needs either a radius, or a coverage between 0 and 1 such as 0.9, but not both.");
        }
        requireNonNegative("radius", radii);
        for (double[] scale : scales) {
            requireNonNegative("scale", scale);
        }
        scales = List.copyOf(scales);
    }

    /** Returns whether nothing is left to be estimated from the data. */
    public boolean isGiven() {
        return radii.length > 0 && scales.stream().allMatch(scale -> scale.length > 0);
    }

    Fields toFields() {
        return new Fields()
                .put("norm", norm.toString())
                .put("radii", radii)
                .put("coverage", coverage)
                .putRows("scales", scales.toArray(new double[0][]));
    }

    static Robustness from(Fields fields) {
        return new Robustness(
                Names.choose("norm", fields.text("norm"), List.of(Norm.values())),
                fields.doubles("radii"),
                fields.number("coverage"),
                List.of(fields.rows("scales")));
    }

    /** Refuses a radius or a scale that is negative or not finite. */
    public static void requireNonNegative(String what, double... values) {
        for (double value : values) {
            if (!(value >= 0 && Double.isFinite(value))) {
                throw new InputException("A " + what + " must be a finite number of 0 or more, but is " + value + ".");
            }
        }
    }
}
