package org.foresolve.train;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.predict.CostScale;

/** The predictors that {@code auto} tries, simplest first. */
final class Shortlist {
    private static final double STRONG_DECAY = Double.parseDouble(System.getProperty("decay", "0.3"));

    private Shortlist() {}

    static List<Design> of(Session session, Examples examples) {
        Settings settings = session.settings();
        boolean logarithms = Estimators.scales(examples, true).stream().anyMatch(CostScale::isLogarithmic);
        List<Design> designs = new ArrayList<>();
        for (Predictor predictor : Predictor.values()) {
            if (settings.predictor == null ? isPossible(session, predictor) : predictor == settings.predictor) {
                Design plain = Design.of(predictor, settings);
                if (predictor.isNetwork() && settings.weightDecay == null) {
                    designs.add((logarithms ? plain.onLogarithms() : plain).withDecay(STRONG_DECAY));
                }
                designs.add(plain);
                if (predictor.isNetwork() && logarithms) {
                    designs.add(plain.onLogarithms());
                }
            }
        }
        return designs;
    }

    private static boolean isPossible(Session session, Predictor predictor) {
        return switch (predictor) {
            case AVERAGE -> true;
            case FORECAST -> !session.schema().forecasts().isEmpty();
            case LINEAR, MLP -> !session.schema().features().isEmpty();
        };
    }
}
