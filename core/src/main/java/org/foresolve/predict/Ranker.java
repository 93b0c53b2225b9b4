package org.foresolve.predict;

import java.util.List;
import org.foresolve.data.Schema;
import org.foresolve.support.Fields;
import org.foresolve.task.Preferences;
import org.foresolve.task.Weighing;

/**
 * Decision-focused networks. Their outputs rank decisions and are not cost estimates. Immutable.
 *
 * @param preferences one for each expert of a committee; none for a single network that takes the preference as input
 * @param networks the experts, or that single network
 * @param scales the objectives' linear scales
 * @param natural whether costs keep their own unit; see {@link Blend}
 */
public record Ranker(List<double[]> preferences, List<Network> networks, List<CostScale> scales, boolean natural) {
    /** Spreads a preference's weights about as widely as the standardised features beside them. */
    private static final float CONTEXT_GAIN = 4;

    public boolean isCommittee() {
        return !preferences.isEmpty();
    }

    /** Returns the preference that is really served for a wanted one: the nearest expert's, or the wanted one itself. */
    public double[] served(double[] wanted) {
        return isCommittee() ? preferences.get(Preferences.nearest(preferences, wanted)) : wanted;
    }

    /** Returns the cost vector to solve for a preference. */
    public double[] rank(Inputs inputs, double[] wanted, Weighing weighing) {
        Network network = network(wanted);
        double[] costs = new double[network.shape().variables()];
        blend(wanted, weighing).predict(network.predict(inputs, context(wanted)), costs);
        return costs;
    }

    /** Returns the network that serves a preference. */
    public Network network(double[] wanted) {
        return networks.get(isCommittee() ? Preferences.nearest(preferences, wanted) : 0);
    }

    /** Returns what that network is told of the preference. */
    public float[] context(double[] wanted) {
        float[] context = new float[networks.get(0).shape().context()];
        writeContext(wanted, context);
        return context;
    }

    /** Returns what turns that network's outputs into costs. */
    public Blend blend(double[] wanted, Weighing weighing) {
        return new Blend(scales, networks.get(0).shape().heads(), natural).weigh(weighing.weights(served(wanted)));
    }

    /** Writes the inputs through which a network learns of a preference. */
    public static void writeContext(double[] preference, float[] context) {
        for (int objective = 0; objective < context.length; objective++) {
            context[objective] = CONTEXT_GAIN * (float) (preference[objective] - 1.0 / preference.length);
        }
    }

    public Fields toFields() {
        return new Fields()
                .putRows("preferences", preferences.toArray(new double[0][]))
                .putEach("networks", networks, Network::toFields)
                .putEach("scales", scales, CostScale::toFields)
                .put("natural", natural);
    }

    public static Ranker from(Fields fields, Schema schema, Encoder encoder) {
        return new Ranker(
                List.of(fields.rows("preferences")),
                fields.each("networks", network -> Network.from(network, schema, encoder)),
                fields.each("scales", CostScale::from),
                fields.flag("natural"));
    }
}
