package org.foresolve.predict;

import java.util.List;
import java.util.Optional;
import org.foresolve.data.Instance;
import org.foresolve.support.Fields;

/**
 * How one objective's costs relate to a network's outputs, which are near unit size whatever the costs' unit.
 *
 * <p>With {@code y = centres[v] + spreads[v] * output}, held between {@code lowest} and {@code highest}, the cost is
 * {@code y} itself, or {@code factors[v] * exp(y)} on a logarithmic scale. A cost that never varies has spread 0.
 *
 * @param centres per variable
 * @param spreads per variable
 * @param lowest the least {@code y}; 0 keeps costs that were never negative from being predicted so
 * @param highest the greatest {@code y}
 * @param factors per variable on a logarithmic scale, else empty
 */
public record CostScale(double[] centres, double[] spreads, double lowest, double highest, double[] factors) {
    private static final double LEAST_SHARE_OF_ONE_SIGN = 0.99;

    /** Costs nearer to 0 than this share of their variable's mean are raised to it before the logarithm is taken. */
    private static final double SMALLEST_SHARE_OF_MEAN = 0.02;

    /** How far a logarithm may be predicted beyond those seen. */
    private static final double LOG_HEADROOM = 1;

    /** Returns the plain scale of an objective. */
    public static CostScale linear(List<Instance> instances, int objective) {
        Moments moments = moments(instances, objective);
        double lowest = 0;
        double highest = 0;
        for (Instance instance : instances) {
            for (double cost : instance.costs()[objective]) {
                lowest = cost < 0 ? Double.NEGATIVE_INFINITY : lowest;
                highest = cost > 0 ? Double.POSITIVE_INFINITY : highest;
            }
        }
        return new CostScale(moments.centres(), spreads(moments), lowest, highest, new double[0]);
    }

    /** Returns the scale on which costs that vary by factors vary evenly, if they nearly all have one sign. */
    public static Optional<CostScale> logarithmic(List<Instance> instances, int objective) {
        Moments plain = moments(instances, objective);
        double[] means = plain.means();
        Moments.Gatherer logs = new Moments.Gatherer(means.length);
        double lowest = 0;
        double highest = 0;
        long seen = 0;
        long usable = 0;
        for (Instance instance : instances) {
            for (int variable = 0; variable < means.length; variable++) {
                if (plain.varies()[variable] && instance.isObserved(objective, variable)) {
                    double ratio = instance.costs()[objective][variable] / means[variable];
                    double log = logOf(ratio);
                    logs.add(variable, log);
                    lowest = Math.min(lowest, log);
                    highest = Math.max(highest, log);
                    seen++;
                    usable += ratio > SMALLEST_SHARE_OF_MEAN ? 1 : 0;
                }
            }
        }
        if (usable <= LEAST_SHARE_OF_ONE_SIGN * seen || !Double.isFinite(highest - lowest)) {
            return Optional.empty();
        }
        Moments moments = logs.finish();
        double[] centres = new double[means.length];
        double[] spreads = new double[means.length];
        for (int variable = 0; variable < means.length; variable++) {
            if (plain.varies()[variable]) {
                centres[variable] = moments.centres()[variable];
                spreads[variable] = moments.spread();
            }
        }
        return Optional.of(new CostScale(centres, spreads, lowest - LOG_HEADROOM, highest + LOG_HEADROOM, means));
    }

    public boolean isLogarithmic() {
        return factors.length > 0;
    }

    /** Returns the output that stands for a cost; NaN where the variable's cost never varies. */
    public float output(int variable, double cost) {
        double linked = isLogarithmic() ? logOf(cost / factors[variable]) : cost;
        return spreads[variable] == 0 ? Float.NaN : (float) ((linked - centres[variable]) / spreads[variable]);
    }

    public double cost(int variable, float output) {
        double linked = Math.max(lowest, Math.min(highest, centres[variable] + spreads[variable] * output));
        return isLogarithmic() ? factors[variable] * Math.exp(linked) : linked;
    }

    CostScale withFactors(double[] changed) {
        return new CostScale(centres, spreads, lowest, highest, changed);
    }

    Fields toFields() {
        return new Fields()
                .put("centres", centres)
                .put("spreads", spreads)
                .put("lowest", lowest)
                .put("highest", highest)
                .put("factors", factors);
    }

    static CostScale from(Fields fields) {
        return new CostScale(
                fields.doubles("centres"),
                fields.doubles("spreads"),
                fields.number("lowest"),
                fields.number("highest"),
                fields.doubles("factors"));
    }

    static Moments moments(List<Instance> instances, int objective) {
        Moments.Gatherer gatherer =
                new Moments.Gatherer(instances.get(0).problem().size());
        for (Instance instance : instances) {
            double[] costs = instance.costs()[objective];
            for (int variable = 0; variable < costs.length; variable++) {
                gatherer.add(variable, instance.unavailable().get(variable) ? Double.NaN : costs[variable]);
            }
        }
        return gatherer.finish();
    }

    private static double[] spreads(Moments moments) {
        double[] spreads = new double[moments.varies().length];
        for (int variable = 0; variable < spreads.length; variable++) {
            spreads[variable] = moments.varies()[variable] ? moments.spread() : 0;
        }
        return spreads;
    }

    private static double logOf(double ratio) {
        return Math.log(Math.max(ratio, SMALLEST_SHARE_OF_MEAN));
    }
}
