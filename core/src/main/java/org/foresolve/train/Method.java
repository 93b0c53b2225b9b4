package org.foresolve.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.foresolve.decide.Rule;
import org.foresolve.loss.DecisionCost;
import org.foresolve.loss.LossFactory;
import org.foresolve.loss.Losses;
import org.foresolve.loss.SquaredError;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * A way to train and decide. Its parts combine freely, and the published methods are some of the combinations.
 *
 * @param name what users call it
 * @param loss what trains the networks that choose; none where the estimates choose
 * @param aim which decisions those networks are to make
 * @param adversary whom the adversary moves the labels against
 * @param conditioned whether one network serves every preference, in place of a committee
 * @param rule how predictions become options
 */
public record Method(
        String name, @Nullable LossSource loss, Aim aim, Adversary adversary, boolean conditioned, Rule rule) {

    public static final Method AUTO = estimating("auto", Rule.HEDGED);
    static final Method AVERAGE = estimating("average", Rule.WEIGHTED);
    static final Method MSE = estimating("mse", Rule.WEIGHTED);
    static final Method PARETO_SPO = ranking("pareto-spo", Catalogued.SPO, Aim.PARETO, Adversary.NONE);
    static final Method DFL = ranking("dfl", Own.THROUGH_SOLVER, Aim.WEIGHTED, Adversary.NONE);
    static final Method ROBUST_MSE = ranking("robust-mse", Own.SQUARED, Aim.WEIGHTED, Adversary.AGAINST_PREDICTION);
    static final Method ROBUST_DFL = ranking("robust-dfl", Catalogued.SPO, Aim.PARETO, Adversary.AGAINST_TARGET);

    private static final List<Method> PUBLISHED = List.of(
            AUTO,
            AVERAGE,
            MSE,
            estimating("hedged", Rule.HEDGED),
            PARETO_SPO,
            new Method("pareto-spo-conditioned", Catalogued.SPO, Aim.PARETO, Adversary.NONE, true, Rule.WEIGHTED),
            DFL,
            ROBUST_MSE,
            ROBUST_DFL,
            estimating("robust-counterpart", Rule.ROBUST));

    private static final String ROBUST = "robust-";

    /** Which decision is the target for a preference. */
    public enum Aim {
        /** The optimum of the weighted sum. */
        WEIGHTED(""),
        /** The point of the front whose benefits are closest in direction to the preference. */
        PARETO("pareto-"),
        /** The mean optimum of costs that are blended with those of the nearest instances. */
        NEIGHBOURS("knn-");

        private final String prefix;

        Aim(String prefix) {
            this.prefix = prefix;
        }
    }

    /** Which decision the follower of the Stackelberg game replies to. */
    public enum Adversary {
        NONE,
        /** The robust optimum, which is then the target. */
        AGAINST_TARGET,
        /** The decision that the current prediction leads to. */
        AGAINST_PREDICTION
    }

    /** Makes a loss, given the parameters that the user set. */
    @FunctionalInterface
    public interface LossSource {
        LossFactory with(Map<String, String> parameters);
    }

    private record Catalogued(String name) implements LossSource {
        static final LossSource SPO = new Catalogued("spo+");

        @Override
        public LossFactory with(Map<String, String> parameters) {
            return Losses.named(name, parameters);
        }
    }

    private enum Own implements LossSource {
        SQUARED,
        THROUGH_SOLVER;

        @Override
        public LossFactory with(Map<String, String> parameters) {
            return (problem, random) ->
                    this == SQUARED ? new SquaredError() : new DecisionCost((NonlinearProblem) problem);
        }
    }

    /** Returns the plain names. A loss's name may also follow {@code pareto-} or {@code knn-}, and {@code robust-}. */
    public static List<String> names() {
        List<String> names = new ArrayList<>();
        PUBLISHED.forEach(method -> names.add(method.name));
        names.addAll(Losses.names());
        return names;
    }

    public static Method named(String given) {
        String name = given.strip().toLowerCase(Locale.ROOT);
        for (Method method : PUBLISHED) {
            if (method.name.equals(name)) {
                return method;
            }
        }
        Adversary adversary = name.startsWith(ROBUST) ? Adversary.AGAINST_TARGET : Adversary.NONE;
        for (String loss : Losses.names()) {
            for (Aim aim : Aim.values()) {
                if (name.equals((adversary == Adversary.NONE ? "" : ROBUST) + aim.prefix + loss)) {
                    return ranking(name, new Catalogued(loss), aim, adversary);
                }
            }
        }
        throw Names.unknown("method", given, names());
    }

    /** Returns a committee that is trained with a loss of your own. */
    public static Method of(String name, LossFactory loss, Aim aim) {
        return ranking(name, parameters -> loss, aim, Adversary.NONE);
    }

    /** Returns whether it can be used on a task. */
    public boolean suits(Task task) {
        boolean linear = !(task.problem() instanceof NonlinearProblem);
        boolean fitsProblem = loss == null || loss == Own.SQUARED || is(ROBUST_DFL) || linear != is(DFL);
        return fitsProblem && (task.robustness() != null || !isRobust());
    }

    /** Returns whether its name says all about it. */
    boolean isBuiltIn() {
        return (loss == null || loss instanceof Catalogued || loss instanceof Own) && equals(named(name));
    }

    boolean isRobust() {
        return adversary != Adversary.NONE || rule == Rule.ROBUST;
    }

    List<String> parameters() {
        return loss instanceof Catalogued catalogued ? Losses.parametersOf(catalogued.name()) : List.of();
    }

    boolean hasParameters() {
        return loss instanceof Catalogued;
    }

    /** Returns the form that this method takes on a task, or refuses it. */
    Method on(Task task) {
        if (isRobust() && task.robustness() == null) {
            throw new InputException("The method " + name + " needs to know how far costs may be wrong. Add a block"
                    + " such as 'robustness: {norm: l2, coverage: 0.9}' to the problem file.");
        }
        if (!suits(task)) {
            List<String> suitable = new ArrayList<>(names());
            suitable.removeIf(other -> !named(other).suits(task));
            throw new InputException("The method " + name + " does not suit a "
                    + task.problem().type() + " problem. These do: " + String.join(", ", suitable) + ".");
        }
        return is(ROBUST_DFL) && task.problem() instanceof NonlinearProblem
                ? ranking(name, Own.THROUGH_SOLVER, Aim.WEIGHTED, Adversary.AGAINST_PREDICTION)
                : this;
    }

    /** Returns what this method is where the adversary has no say. */
    Method nominal() {
        return loss == null || loss == Own.SQUARED
                ? estimating(name, rule == Rule.ROBUST ? Rule.WEIGHTED : rule)
                : new Method(name, loss, aim, Adversary.NONE, conditioned, rule);
    }

    /** Returns whether it is a form of another method. A record's own equality is slow to start. */
    boolean is(Method other) {
        return name.equals(other.name);
    }

    @Override
    public String toString() {
        return name;
    }

    private static Method estimating(String name, Rule rule) {
        return new Method(name, null, Aim.WEIGHTED, Adversary.NONE, false, rule);
    }

    private static Method ranking(String name, LossSource loss, Aim aim, Adversary adversary) {
        return new Method(name, loss, aim, adversary, false, Rule.WEIGHTED);
    }
}
