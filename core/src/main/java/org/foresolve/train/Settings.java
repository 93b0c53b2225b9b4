package org.foresolve.train;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.foresolve.problem.FrontLimits;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/** How to train. Immutable: each {@code with} returns a changed copy. What is not set is chosen to suit the data. */
public final class Settings {
    private static final int MOST_LAYERS = 16;
    private static final int WIDEST_LAYER = 16_384;

    // Each is assigned only on a fresh copy.
    Method method = Method.AUTO;

    @Nullable
    Predictor predictor;

    int[] hidden = {};

    @Nullable
    Integer epochs;

    @Nullable
    Integer batchSize;

    @Nullable
    Double learningRate;

    @Nullable
    Double weightDecay;

    @Nullable
    Double solveRatio;

    double validation = 0.125;
    int patience = 15;
    long seed = 1;
    FrontLimits limits = FrontLimits.DEFAULT;
    Map<String, String> lossParameters = Map.of();

    private Settings() {}

    public static Settings defaults() {
        return new Settings();
    }

    /** Sets the method by one of {@link Method#names()}. */
    public Settings withMethod(String name) {
        return withMethod(Method.named(name));
    }

    public Settings withMethod(Method changed) {
        return copy(settings -> settings.method = changed);
    }

    public Settings withPredictor(Predictor changed) {
        return copy(settings -> settings.predictor = changed);
    }

    /** Sets the widths of the hidden layers. */
    public Settings withHidden(int... widths) {
        require(
                widths.length >= 1 && widths.length <= MOST_LAYERS,
                "number of hidden layers",
                "1 to 16",
                widths.length);
        for (int width : widths) {
            require(width >= 1 && width <= WIDEST_LAYER, "width of a hidden layer", "1 to " + WIDEST_LAYER, width);
        }
        return copy(settings -> settings.hidden = widths.clone());
    }

    public Settings withEpochs(int most) {
        require(most >= 1, "number of epochs", "at least 1", most);
        return copy(settings -> settings.epochs = most);
    }

    /** Sets the number of instances in a step. */
    public Settings withBatchSize(int size) {
        require(size >= 1, "batch size", "at least 1", size);
        return copy(settings -> settings.batchSize = size);
    }

    public Settings withLearningRate(double rate) {
        require(rate > 0 && Double.isFinite(rate), "learning rate", "a positive number", rate);
        return copy(settings -> settings.learningRate = rate);
    }

    public Settings withWeightDecay(double decay) {
        require(decay >= 0 && Double.isFinite(decay), "weight decay", "0 or more", decay);
        return copy(settings -> settings.weightDecay = decay);
    }

    /** Sets the share of training's solves that reach the solver. The rest take the best solution met so far. */
    public Settings withSolveRatio(double ratio) {
        require(ratio >= 0 && ratio <= 1, "solve ratio", "from 0 to 1", ratio);
        return copy(settings -> settings.solveRatio = ratio);
    }

    /** Sets the share of the latest instances that picks the checkpoint. */
    public Settings withValidation(double share) {
        require(share >= 0 && share < 1, "validation share", "at least 0 and below 1", share);
        return copy(settings -> settings.validation = share);
    }

    /** Sets how many epochs without a better checkpoint end the training. With 0, every epoch is run. */
    public Settings withPatience(int idleEpochs) {
        require(idleEpochs >= 0, "patience", "0 or more", idleEpochs);
        return copy(settings -> settings.patience = idleEpochs);
    }

    public Settings withSeed(long changed) {
        return copy(settings -> settings.seed = changed);
    }

    public Settings withLimits(FrontLimits changed) {
        return copy(settings -> settings.limits = changed);
    }

    /** Sets a parameter of the method's loss, such as {@code sigma}. */
    public Settings withParameter(String name, String value) {
        Map<String, String> changed = new TreeMap<>(lossParameters);
        changed.put(name, value);
        return copy(settings -> settings.lossParameters = changed);
    }

    /** Returns these settings for one of several methods, without the parameters that only others of them have. */
    public Settings sharedWith(Method one, List<Method> all) {
        Map<String, String> own = new TreeMap<>(lossParameters);
        own.keySet()
                .removeIf(name -> !one.parameters().contains(name)
                        && all.stream().anyMatch(other -> other.parameters().contains(name)));
        return withMethod(one).copy(settings -> settings.lossParameters = own);
    }

    public Method method() {
        return method;
    }

    public long seed() {
        return seed;
    }

    public FrontLimits limits() {
        return limits;
    }

    /** Returns all that is set but the method, each as {@code name=value}. */
    public List<String> describe() {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        values.put("predictor", predictor);
        values.put("hidden", hidden.length == 0 ? null : Design.widths(hidden));
        values.put("epochs", epochs);
        values.put("batch-size", batchSize);
        values.put("learning-rate", learningRate);
        values.put("weight-decay", weightDecay);
        values.put("solve-ratio", solveRatio);
        values.put("validation", validation);
        values.put("patience", patience);
        values.put("seed", seed);
        values.put("epsilon", limits.epsilon() == 0 ? null : limits.epsilon());
        values.putAll(lossParameters);
        List<String> described = new ArrayList<>();
        for (Map.Entry<String, @Nullable Object> entry : values.entrySet()) {
            if (entry.getValue() != null) {
                described.add(entry.getKey() + "=" + entry.getValue());
            }
        }
        return described;
    }

    Fields toFields() {
        if (!method.isBuiltIn()) {
            throw new InputException("The method " + method + " is your own, so it cannot be sent to other"
                    + " machines. Compare it on threads.");
        }
        return new Fields()
                .put("method", method.name())
                .put("limits", limits.toFields())
                .put("described", describe());
    }

    /** Restores what {@link #toFields()} stored, by reading {@link #describe()} back. */
    static Settings from(Fields fields) {
        Settings settings =
                defaults().withMethod(fields.text("method")).withLimits(FrontLimits.from(fields.child("limits")));
        for (String setting : fields.texts("described")) {
            int equals = setting.indexOf('=');
            settings = settings.with(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return settings;
    }

    private Settings with(String name, String value) {
        return switch (name) {
            case "predictor" -> withPredictor(Names.choose(name, value, List.of(Predictor.values())));
            case "hidden" ->
                withHidden(Stream.of(value.split(",", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray());
            case "epochs" -> withEpochs(Integer.parseInt(value));
            case "batch-size" -> withBatchSize(Integer.parseInt(value));
            case "learning-rate" -> withLearningRate(Double.parseDouble(value));
            case "weight-decay" -> withWeightDecay(Double.parseDouble(value));
            case "solve-ratio" -> withSolveRatio(Double.parseDouble(value));
            case "validation" -> withValidation(Double.parseDouble(value));
            case "patience" -> withPatience(Integer.parseInt(value));
            case "seed" -> withSeed(Long.parseLong(value));
            case "epsilon" -> this;
            default -> withParameter(name, value);
        };
    }

    private Settings copy(Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.method = method;
        copy.predictor = predictor;
        copy.hidden = hidden;
        copy.epochs = epochs;
        copy.batchSize = batchSize;
        copy.learningRate = learningRate;
        copy.weightDecay = weightDecay;
        copy.solveRatio = solveRatio;
        copy.validation = validation;
        copy.patience = patience;
        copy.seed = seed;
        copy.limits = limits;
        copy.lossParameters = lossParameters;
        change.accept(copy);
        return copy;
    }

    private static void require(boolean holds, String what, String wanted, Number found) {
        if (!holds) {
            throw new InputException("The " + what + " must be " + wanted + ", but is " + found + ".");
        }
    }
}
