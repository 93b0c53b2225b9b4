package org.foresolve.train;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.foresolve.data.Instance;
import org.foresolve.internal.math.KernelChoice;
import org.foresolve.internal.math.Kernels;
import org.foresolve.loss.AimedLoss;
import org.foresolve.loss.LossFactory;
import org.foresolve.loss.NeighbourTargets;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.predict.Network;
import org.foresolve.predict.Ranker;
import org.foresolve.predict.Shape;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.Series;
import org.foresolve.score.Yardstick;
import org.foresolve.solve.Fronts;
import org.foresolve.solve.Oracle;
import org.foresolve.support.Randomness;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Trains decision-focused networks: a committee with an expert for each preference, or one conditioned network. */
final class Rankers {
    private static final double SLOW_SOLVE_RATIO = 0.01;
    private static final int NEIGHBOURS = 10;
    private static final double SHARE_OF_OWN_COSTS = 0.5;

    private final Session session;
    private final Method method;
    private final Design design;
    private final Weighing weighing;
    private final Fronts fronts;
    private final Fronts.Need need;
    private final List<double[]> preferences;

    /**
     * Prepares to train by a method.
     *
     * @param uncertainty what a robust method guards against
     * @param need how much of each front Pareto targets are chosen from
     */
    Rankers(
            Session session,
            Method method,
            Design design,
            Weighing weighing,
            @Nullable Uncertainty uncertainty,
            Fronts.Need need) {
        this.session = session;
        this.method = method;
        this.design = design;
        this.weighing = weighing;
        this.need = need;
        fronts = session.fronts().against(method.isRobust() ? uncertainty : null);
        preferences = session.task().tradeoffs().preferences(session.schema().objectives());
    }

    /** Takes a split whose costs are all filled in. */
    Fitted<Ranker> fit(String name, Split split, Settings settings) {
        int objectives = session.schema().objectives();
        boolean conditioned = method.conditioned() && objectives > 1;
        Shape shape = conditioned ? session.shape(design, objectives, objectives) : session.shape(design, 0, 1);
        Examples training = split.training();
        List<Aims> aims = conditioned ? drawnAims(training) : fixedAims(training);
        Syllabus syllabus = new Syllabus(
                shape,
                method.aim() == Method.Aim.NEIGHBOURS ? smoothed(training) : training,
                split.examined(shape.rows()),
                Estimators.scales(training, false),
                weighing,
                losses(settings),
                method.adversary(),
                fronts.uncertainty(),
                Objects.requireNonNullElse(
                        settings.solveRatio, session.task().problem().isSlow() ? SLOW_SOLVE_RATIO : 1),
                session.workers());
        Pace pace = Pace.of(settings, design, shape, training.size());
        Kernels kernels = KernelChoice.forWork(shape.multiplications()
                * training.size()
                * pace.epochs()
                * aims.size()
                * aims.get(0).draws());
        List<DecisionLesson> lessons = new ArrayList<>();
        List<Learner> learners = new ArrayList<>();
        for (Aims own : aims) {
            learners.add(new Learner(
                    shape,
                    kernels,
                    session.workers(),
                    pace,
                    Randomness.derive(settings.seed, learners.size()),
                    random -> {
                        DecisionLesson lesson = new DecisionLesson(syllabus, own, Learner.slots(shape, pace), random);
                        lessons.add(lesson);
                        return lesson;
                    }));
        }
        Fitted<List<Network>> fitted =
                new Course(session, name, pace, learners, jointRegret(syllabus.validation(), lessons)).run(shape);
        return fitted.as(new Ranker(
                conditioned ? List.of() : preferences, fitted.value(), syllabus.scales(), syllabus.isNatural()));
    }

    private LossFactory losses(Settings settings) {
        LossFactory losses =
                requireNonNull(method.loss()).with(method.hasParameters() ? settings.lossParameters : Map.of());
        boolean onFront = method.aim() == Method.Aim.PARETO && session.schema().objectives() > 1;
        return onFront || method.isRobust() ? AimedLoss.around(losses) : losses;
    }

    private @Nullable DoubleSupplier jointRegret(Examples validation, List<DecisionLesson> lessons) {
        if (validation.isEmpty()) {
            return null;
        }
        Yardstick yardstick = new Yardstick(
                session.task(),
                validation.instances(),
                fronts,
                method.aim() == Method.Aim.PARETO ? need : Fronts.Need.AFFORDABLE);
        int each = lessons.get(0).points(0).length;
        double[][] offered = new double[lessons.size() * each][];
        double[] regrets = new double[validation.size()];
        return () -> {
            for (int i = 0; i < regrets.length; i++) {
                for (int network = 0; network < lessons.size(); network++) {
                    System.arraycopy(lessons.get(network).points(i), 0, offered, network * each, each);
                }
                regrets[i] = yardstick.regret(i, offered);
            }
            return Series.mean(regrets);
        };
    }

    private List<Aims> drawnAims(Examples training) {
        return List.of(new Aims.Drawn(fronts.map(training.instances(), need, Benefits::new), preferences));
    }

    private List<Aims> fixedAims(Examples training) {
        List<Decision[]> targets = method.aim() == Method.Aim.PARETO
                ? fronts.map(training.instances(), need, this::paretoTargets)
                : weightedTargets(training);
        List<Aims> aims = new ArrayList<>();
        for (double[] preference : preferences) {
            aims.add(Aims.Fixed.of(preference, targets, aims.size()));
        }
        return aims;
    }

    private Decision[] paretoTargets(Front front) {
        Benefits benefits = new Benefits(front);
        Decision[] targets = new Decision[preferences.size()];
        for (int expert = 0; expert < targets.length; expert++) {
            targets[expert] = benefits.closestTo(preferences.get(expert));
        }
        return targets;
    }

    private List<Decision[]> weightedTargets(Examples training) {
        NeighbourTargets neighbours = method.aim() == Method.Aim.NEIGHBOURS ? neighbours(training) : null;
        // An adversary who follows the prediction needs no robust optimum.
        Uncertainty guarded = method.adversary() == Method.Adversary.AGAINST_TARGET ? fronts.uncertainty() : null;
        return session.workers().map(training.size(), () -> Oracle.of(guarded), (oracle, i) -> {
            Instance instance = training.instances().get(i);
            Decision[] targets = new Decision[preferences.size()];
            for (int expert = 0; expert < targets.length; expert++) {
                double[] weights = weighing.weights(preferences.get(expert));
                targets[expert] = neighbours == null
                        ? oracle.optimum(instance.problem(), instance.costs(), weights)
                        : Decision.of(neighbours.decision(i, blend -> oracle.best(instance.problem(), blend, weights)));
            }
            return targets;
        });
    }

    private Examples smoothed(Examples training) {
        NeighbourTargets neighbours = neighbours(training);
        List<Instance> instances = new ArrayList<>();
        for (Instance instance : training.instances()) {
            instances.add(instance.withCosts(neighbours.costs(instances.size())));
        }
        return new Examples(instances, training.inputs());
    }

    private NeighbourTargets neighbours(Examples training) {
        List<float[]> features = new ArrayList<>();
        List<double[][]> costs = new ArrayList<>();
        for (int i = 0; i < training.size(); i++) {
            features.add(training.inputs().get(i).dense());
            costs.add(training.instances().get(i).costs());
        }
        return new NeighbourTargets(features, costs, NEIGHBOURS, SHARE_OF_OWN_COSTS, session.workers());
    }
}
