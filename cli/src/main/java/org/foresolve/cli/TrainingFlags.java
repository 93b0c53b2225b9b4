package org.foresolve.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.foresolve.loss.Losses;
import org.foresolve.train.Method;
import org.foresolve.train.Predictor;
import org.foresolve.train.Settings;

/** The options that become {@link Settings}. */
public final class TrainingFlags {
    public static final Flag<Path> PROBLEM =
            Flag.argument("PROBLEM", Path.class, "The problem file, such as problem.yaml.");
    public static final Flag<Path> HISTORY = Flag.argument(
            "HISTORY",
            Path.class,
            "Past features and realised costs: CSV, .csv.gz, .xlsx, Parquet, or - for standard input.");
    public static final Flag<String> METHOD =
            Flag.option("--method", "NAME", String.class, "How to train; see below. Default: auto.");

    private static final Flag<Predictor> PREDICTOR = Flag.option(
            "--predictor",
            "KIND",
            Predictor.class,
            "linear, mlp, average, or forecast for your own columns. Default: mlp; auto tries each.");
    private static final Flag<String> HIDDEN =
            Flag.option("--hidden", "N[,N]", String.class, "The widths of an mlp's layers. Default: 64.");
    private static final Flag<Integer> EPOCHS =
            Flag.option("--epochs", "N", Integer.class, "The most passes. Default: 100, and fewer on long tables.");
    private static final Flag<Integer> BATCH_SIZE = Flag.option(
            "--batch-size", "N", Integer.class, "Instances in a step. Default: 32, and fewer on short histories.");
    private static final Flag<Double> LEARNING_RATE = Flag.option(
            "--learning-rate", "RATE", Double.class, "Adam's rate. Default: 0.01, and less for wide layers.");
    private static final Flag<Double> WEIGHT_DECAY = Flag.option(
            "--weight-decay",
            "DECAY",
            Double.class,
            "Draws predictions toward the average. Default: 0; auto tries more.");
    private static final Flag<Double> VALIDATION = Flag.option(
            "--validation",
            "SHARE",
            Double.class,
            "The last share of instances, which picks the checkpoint. Default: 0.125.");
    private static final Flag<Integer> PATIENCE = Flag.option(
            "--patience",
            "N",
            Integer.class,
            "Stop after N epochs without a better checkpoint; 0 runs all. Default: 15.");
    private static final Flag<Double> SOLVE_RATIO = Flag.option(
            "--solve-ratio",
            "SHARE",
            Double.class,
            "The share of training's solves that reach the solver; the rest use known solutions. Default: 1, and less for slow solvers.");
    private static final Flag<String> SET =
            Flag.option("--set", "NAME=VALUE,...", String.class, "Parameters of the loss, such as sigma=0.5.");

    public static final List<Flag<?>> ALL = List.of(
            PREDICTOR, HIDDEN, EPOCHS, BATCH_SIZE, LEARNING_RATE, WEIGHT_DECAY, VALIDATION, PATIENCE, SOLVE_RATIO, SET);

    private TrainingFlags() {}

    public static Settings settings(Call call) {
        Settings settings = Settings.defaults().withLimits(RunFlags.limits(call));
        settings = call.apply(settings, METHOD, Settings::withMethod);
        settings = call.apply(settings, PREDICTOR, Settings::withPredictor);
        settings = call.apply(settings, HIDDEN, TrainingFlags::withHidden);
        settings = call.apply(settings, EPOCHS, Settings::withEpochs);
        settings = call.apply(settings, BATCH_SIZE, Settings::withBatchSize);
        settings = call.apply(settings, LEARNING_RATE, Settings::withLearningRate);
        settings = call.apply(settings, WEIGHT_DECAY, Settings::withWeightDecay);
        settings = call.apply(settings, VALIDATION, Settings::withValidation);
        settings = call.apply(settings, PATIENCE, Settings::withPatience);
        settings = call.apply(settings, SOLVE_RATIO, Settings::withSolveRatio);
        settings = call.apply(settings, SET, TrainingFlags::withParameters);
        return call.apply(settings, RunFlags.SEED, Settings::withSeed);
    }

    /** Returns the help's paragraphs on methods and losses. */
    static String methods() {
        return "Methods: " + String.join(", ", Method.names()) + ". A loss takes Pareto targets as pareto-LOSS,"
                + " nearest-neighbour targets as knn-LOSS, and robust labels with robust- in front."
                + "\n\nLosses, and what --set changes:\n" + Losses.describe().stripTrailing();
    }

    private static Settings withHidden(Settings settings, String text) {
        List<Integer> parts = Call.list(HIDDEN, text, Integer.class);
        int[] widths = new int[parts.size()];
        for (int layer = 0; layer < widths.length; layer++) {
            widths[layer] = parts.get(layer);
        }
        return settings.withHidden(widths);
    }

    private static Settings withParameters(Settings settings, String text) {
        Settings changed = settings;
        for (Map.Entry<String, String> parameter :
                Call.pairs(SET, text, String.class).entrySet()) {
            changed = changed.withParameter(parameter.getKey(), parameter.getValue());
        }
        return changed;
    }
}
