package org.foresolve.train;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.foresolve.data.Instance;
import org.foresolve.loss.Batch;
import org.foresolve.loss.Loss;
import org.foresolve.pareto.Decision;
import org.foresolve.predict.Blend;
import org.foresolve.predict.ForwardPass;
import org.foresolve.predict.Optimizer;
import org.foresolve.predict.Ranker;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.solve.Oracle;
import org.foresolve.solve.Reused;
import org.foresolve.solve.TrainingSolvers;
import org.foresolve.support.Fields;
import org.jspecify.annotations.Nullable;

/** Teaches a network to make the decisions that it aims for. */
final class DecisionLesson implements Lesson {
    private final Syllabus syllabus;
    private final Aims aims;
    private final RandomGenerator random;
    private final Loss loss;
    private final TrainingSolvers solvers;
    private final Batch batch;
    private final @Nullable Reused<Game> games;
    private final Oracle judge;

    /** Each slot's blend, which is one and the same for an expert. */
    private final Blend[] blends;

    private final Instance[] presented;
    private final double[] preference;
    private final double[] weights;
    private final float[] context;
    private final double[] decision;
    private final double[][] moved;

    /** {@code [validation example][examined preference]}: where the network's decisions lay. */
    private final double[][][] points;

    DecisionLesson(Syllabus syllabus, Aims aims, int slots, RandomGenerator random) {
        this.syllabus = syllabus;
        this.aims = aims;
        this.random = random;
        int objectives = syllabus.scales().size();
        loss = syllabus.loss().create(syllabus.problem(), random);
        solvers = new TrainingSolvers(syllabus.solveRatio(), loss.usesPool(), syllabus.workers());
        batch = new Batch(slots, syllabus.problem(), solvers);
        Uncertainty uncertainty = syllabus.uncertainty();
        games = uncertainty == null ? null : new Reused<>(uncertainty::newGame, Game::close);
        judge = Oracle.of(uncertainty);
        presented = new Instance[slots];
        preference = new double[objectives];
        weights = syllabus.weighing().weights(aims.examined().get(0));
        context = new float[syllabus.shape().context()];
        decision = new double[syllabus.shape().variables()];
        moved = new double[objectives][decision.length];
        points = new double[syllabus.validation().size()][aims.examined().size()][];
        blends = new Blend[slots];
        for (int slot = 0; slot < slots; slot++) {
            blends[slot] = slot > 0 && context.length == 0
                    ? blends[0]
                    : new Blend(syllabus.scales(), syllabus.shape().heads(), syllabus.isNatural()).weigh(weights);
        }
        if (solvers.isPooling()) {
            fillPools();
        }
    }

    @Override
    public int examples() {
        return syllabus.training().size() * aims.draws();
    }

    @Override
    public void present(int example, int slot, ForwardPass forward) {
        int index = example % syllabus.training().size();
        Instance instance = syllabus.training().instances().get(index);
        presented[slot] = instance;
        batch.open(slot, instance.problem());
        aims.aim(index, random, preference).copyTo(batch.target(slot).decision());
        prefer(slot, preference);
        forward.load(slot, syllabus.training().inputs().get(index), context);
    }

    @Override
    public void correct(int slots, double factor, Optimizer optimizer) {
        for (int slot = 0; slot < slots; slot++) {
            predict(slot, optimizer.forward().outputs(slot));
            blends[slot].combine(
                    labels(presented[slot], slot), batch.target(slot).costs());
        }
        loss.differentiate(batch);
        for (int slot = 0; slot < slots; slot++) {
            double[] gradient = batch.gradient(slot);
            BitSet unavailable = presented[slot].unavailable();
            for (int held = unavailable.nextSetBit(0); held >= 0; held = unavailable.nextSetBit(held + 1)) {
                gradient[held] = 0;
            }
            blends[slot].pullBack(gradient, factor, optimizer.outputGradient(slot));
        }
    }

    @Override
    public void examine(ForwardPass network) {
        List<double[]> examined = aims.examined();
        for (int i = 0; i < points.length; i++) {
            Instance instance = syllabus.validation().instances().get(i);
            for (int p = 0; p < examined.size(); p++) {
                prefer(0, examined.get(p));
                predict(0, network.run(syllabus.validation().inputs().get(i), context));
                solvers.of(instance.problem()).minimize(batch.predicted(0), decision);
                points[i][p] = judge.point(instance.problem(), instance.costs(), Decision.of(decision));
            }
        }
    }

    /** Returns where the decisions for a validation example lay when the network was last examined. */
    double[][] points(int example) {
        return points[example];
    }

    @Override
    public Fields state() {
        return new Fields().put("loss", loss.state()).put("solvers", solvers.state(problems()));
    }

    @Override
    public void restore(Fields state) {
        loss.restore(state.child("loss"));
        solvers.restore(state.child("solvers"), problems());
    }

    @Override
    public void close() {
        solvers.close();
        judge.close();
        if (games != null) {
            games.close();
        }
    }

    private void prefer(int slot, double[] wanted) {
        if (context.length > 0) {
            Ranker.writeContext(wanted, context);
            syllabus.weighing().writeWeights(wanted, weights);
            blends[slot].weigh(weights);
        }
    }

    private void predict(int slot, float[] outputs) {
        // No solver need cope with costs that are not finite.
        if (!blends[slot].predict(outputs, batch.predicted(slot))) {
            throw Learner.diverged();
        }
    }

    private double[][] labels(Instance instance, int slot) {
        if (games == null) {
            return instance.costs();
        }
        double[] attacked = batch.target(slot).decision();
        if (syllabus.adversary() == Method.Adversary.AGAINST_PREDICTION) {
            attacked = decision;
            batch.solver(slot).minimize(batch.predicted(slot), attacked);
        }
        for (int objective = 0; objective < moved.length; objective++) {
            games.of(instance.problem()).reply(objective, instance.costs()[objective], attacked, moved[objective]);
        }
        return moved;
    }

    private void fillPools() {
        for (int i = 0; i < syllabus.training().size(); i++) {
            aims.candidates(i)
                    .forEach(solvers.pool(syllabus.training().instances().get(i).problem())::add);
        }
    }

    private List<Problem> problems() {
        Set<Problem> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Problem> problems = new ArrayList<>();
        for (Instance instance :
                syllabus.training().followedBy(syllabus.validation()).instances()) {
            if (solvers.isPooling() && seen.add(instance.problem())) {
                problems.add(instance.problem());
            }
        }
        return problems;
    }
}
