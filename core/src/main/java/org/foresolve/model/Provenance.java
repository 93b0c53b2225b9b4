package org.foresolve.model;

import java.util.List;
import org.foresolve.support.Fields;

/**
 * Where a model came from. It holds no time or path, so that equal trainings give equal files.
 *
 * @param version the release that trained it
 * @param method the method that was asked for
 * @param predictor what estimates its costs, in words
 * @param settings the other settings, by their option names
 * @param instances how many instances it learned from
 * @param last the name of the last of them
 * @param curves its networks' validation figures
 * @param trials what {@code auto} tried
 */
public record Provenance(
        String version,
        String method,
        String predictor,
        List<String> settings,
        int instances,
        String last,
        List<Curve> curves,
        List<Trial> trials) {

    /**
     * A validation figure after each epoch.
     *
     * @param name what was measured
     * @param values lower is better; none where nothing was held out
     * @param keptEpoch the epoch whose weights were kept, from 1
     */
    public record Curve(String name, double[] values, int keptEpoch) {}

    /**
     * One candidate of {@code auto}, with its validation figures. One that was not measured is NaN.
     *
     * @param name its predictor or method, and its rule
     * @param optionsRegret the regret of its set of options
     * @param regret the regret of its one decision for a preference
     * @param predictionError the error of its estimates
     * @param absolute whether the regrets are in the objective's own unit, as every optimum is 0
     * @param kept whether the model uses it
     */
    public record Trial(
            String name, double optionsRegret, double regret, double predictionError, boolean absolute, boolean kept) {
        public Trial asKept() {
            return new Trial(name, optionsRegret, regret, predictionError, absolute, true);
        }
    }

    Fields toFields() {
        return new Fields()
                .put("version", version)
                .put("method", method)
                .put("predictor", predictor)
                .put("settings", settings)
                .put("instances", instances)
                .put("last", last)
                .putEach(
                        "curves",
                        curves,
                        curve -> new Fields()
                                .put("name", curve.name())
                                .put("values", curve.values())
                                .put("keptEpoch", curve.keptEpoch()))
                .putEach(
                        "trials",
                        trials,
                        trial -> new Fields()
                                .put("name", trial.name())
                                .put("optionsRegret", trial.optionsRegret())
                                .put("regret", trial.regret())
                                .put("predictionError", trial.predictionError())
                                .put("absolute", trial.absolute())
                                .put("kept", trial.kept()));
    }

    static Provenance from(Fields fields) {
        return new Provenance(
                fields.text("version"),
                fields.text("method"),
                fields.text("predictor"),
                fields.texts("settings"),
                fields.integer("instances"),
                fields.text("last"),
                fields.each(
                        "curves",
                        curve -> new Curve(curve.text("name"), curve.doubles("values"), curve.integer("keptEpoch"))),
                fields.each(
                        "trials",
                        trial -> new Trial(
                                trial.text("name"),
                                trial.number("optionsRegret"),
                                trial.number("regret"),
                                trial.number("predictionError"),
                                trial.flag("absolute"),
                                trial.flag("kept"))));
    }
}
