package org.foresolve.score;

import java.util.List;
import org.foresolve.pareto.Front;
import org.foresolve.support.Fields;
import org.foresolve.task.Tradeoffs;
import org.foresolve.task.Weighing;

/**
 * How large a set of fronts is, for each objective.
 *
 * @param ranges the mean distance from ideal to nadir
 * @param sizes the mean absolute nadir
 */
public record Extent(double[] ranges, double[] sizes) {
    private static final double MARGIN_SHARE_OF_SIZE = 0.1;
    private static final double ROUNDING = 1e-12;

    /** Takes each front's ideal and nadir point. */
    public static Extent of(List<double[][]> corners) {
        int objectives = corners.get(0)[0].length;
        Extent extent = new Extent(new double[objectives], new double[objectives]);
        for (double[][] front : corners) {
            for (int objective = 0; objective < objectives; objective++) {
                extent.ranges[objective] += (front[1][objective] - front[0][objective]) / corners.size();
                extent.sizes[objective] += Math.abs(front[1][objective]) / corners.size();
            }
        }
        return extent;
    }

    public static double[][] corners(Front front) {
        return new double[][] {front.ideal(), front.nadir()};
    }

    public Weighing weighing(Tradeoffs.Scale scale) {
        if (scale == Tradeoffs.Scale.NONE || ranges.length == 1) {
            return Weighing.plain(ranges.length);
        }
        double[] units = new double[ranges.length];
        for (int objective = 0; objective < units.length; objective++) {
            double size = sizes[objective] > 0 ? sizes[objective] : 1;
            units[objective] = ranges[objective] > ROUNDING * sizes[objective] ? ranges[objective] : size;
        }
        return new Weighing(units);
    }

    double[] margins() {
        double[] margins = new double[ranges.length];
        for (int objective = 0; objective < margins.length; objective++) {
            double margin = ranges[objective] + MARGIN_SHARE_OF_SIZE * sizes[objective];
            margins[objective] = margin > 0 ? margin : 1;
        }
        return margins;
    }

    public Fields toFields() {
        return new Fields().put("ranges", ranges).put("sizes", sizes);
    }

    public static Extent from(Fields fields) {
        return new Extent(fields.doubles("ranges"), fields.doubles("sizes"));
    }
}
