package org.foresolve.nonlinear;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Solver;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.support.Randomness;
import org.foresolve.task.Norm;

/** The game on any nonlinear problem, estimated from its gradients. Built-in problems override what they can solve. */
class GradientGame implements Game {
    private static final int RESTARTS = 3;
    private static final int MOST_ASCENTS = 30;
    private static final double LEAST_STRIDE = 1.0 / 64;
    private static final double NEGLIGIBLE_GAIN = 1e-5;
    private static final int AVERAGED_REPLIES = 40;
    private static final double FIRST_STEP = 0.1;
    private static final double DECAY = 0.94;
    private static final double LAST_SHARE = 5e-3;

    final Ball ball;
    private final NonlinearProblem problem;
    private final Randomness random = new Randomness(0);
    private final double[] slopes;
    private final double[] climber;
    private final double[] trial;

    GradientGame(NonlinearProblem problem, Ball ball) {
        this.problem = problem;
        this.ball = ball;
        this.slopes = new double[problem.size()];
        this.climber = new double[problem.size()];
        this.trial = new double[problem.size()];
    }

    @Override
    public final double worstCase(int objective, double[] labels, Decision decision) {
        double[] dense = new double[labels.length];
        decision.copyTo(dense);
        return worstCase(labels, dense, new double[labels.length]);
    }

    @Override
    public final Decision minimize(double[][] labels, double[] weights) {
        return Decision.of(ball.isPoint() ? solve(labels[0]) : lead(labels[0]));
    }

    @Override
    public final Front front(double[][] labels, FrontLimits limits) {
        Decision best = minimize(labels, new double[] {1});
        return new Front(new double[][] {{worstCase(0, labels[0], best)}}, List.of(best), isExact());
    }

    /** Climbs from the labels, and from a few fixed points on the ball's surface, and keeps the highest end. */
    @Override
    public void reply(int objective, double[] labels, double[] decision, double[] movedOut) {
        random.reseed(0);
        double nominal = problem.value(labels, decision);
        double highest = nominal;
        System.arraycopy(labels, 0, movedOut, 0, labels.length);
        Arrays.fill(climber, 0);
        for (int start = 0; start <= RESTARTS; start++) {
            for (int label = 0; label < labels.length; label++) {
                climber[label] += labels[label];
            }
            double reached = climb(labels, decision, nominal);
            if (reached > highest) {
                highest = reached;
                System.arraycopy(climber, 0, movedOut, 0, labels.length);
            }
            ball.draw(random, climber);
        }
    }

    @Override
    public double lipschitz(int objective, double[] labels) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isExact() {
        return ball.isPoint();
    }

    /** Returns the decision with the least worst case. */
    double[] lead(double[] labels) {
        return descendThroughSolver(labels, meanReply(labels));
    }

    /** Returns a running mean of replies. It tends to the optimum's prediction if the cost is concave in the labels. */
    final double[] meanReply(double[] labels) {
        double[] predicted = labels.clone();
        double[] moved = new double[labels.length];
        for (int round = 0; round < AVERAGED_REPLIES; round++) {
            reply(0, labels, solve(predicted), moved);
            for (int label = 0; label < moved.length; label++) {
                predicted[label] += (moved[label] - predicted[label]) * 2 / (round + 3);
            }
        }
        return predicted;
    }

    /** Makes the next decision from one and its worst case's gradient, with this share of the first step's length. */
    @FunctionalInterface
    interface Step {
        double[] take(double[] decision, double[] gradient, double share);
    }

    /** Returns the best decision along subgradient steps that shrink geometrically. */
    final double[] descend(double[] labels, double[] start, Step step) {
        double[] moved = new double[labels.length];
        double[] gradient = new double[labels.length];
        double[] decision = start;
        double[] best = start;
        double least = Double.POSITIVE_INFINITY;
        for (double share = 1; share > LAST_SHARE; share *= DECAY) {
            double worstCase = worstCase(labels, decision, moved);
            if (worstCase < least) {
                least = worstCase;
                best = decision;
            }
            problem.decisionGradient(moved, decision, gradient);
            decision = step.take(decision, gradient, share);
        }
        return best;
    }

    /** Descends by changing a prediction, so that the solver keeps decisions feasible. Its smoothing shrinks too. */
    final double[] descendThroughSolver(double[] labels, double[] predicted) {
        double[] inLabels = new double[labels.length];
        return descend(labels, solve(predicted), (decision, gradient, share) -> {
            problem.pullBack(predicted, decision, times(share, gradient), inLabels);
            new Ball(Norm.L2, share * FIRST_STEP * ball.radius(), ball.scale())
                    .push(predicted.clone(), times(-1, inLabels), predicted);
            return solve(predicted);
        });
    }

    final double[] solve(double[] labels) {
        double[] decision = new double[labels.length];
        try (Solver solver = problem.newSolver()) {
            solver.minimize(labels, decision);
        }
        return decision;
    }

    /** Returns the best of the decisions that one number induces, whose worst case must fall and then rise with it. */
    final double[] bestBetween(double low, double high, double[] labels, DoubleFunction<double[]> decisions) {
        double[] moved = new double[labels.length];
        return decisions.apply(GoldenSection.argmin(low, high, at -> worstCase(labels, decisions.apply(at), moved)));
    }

    private double worstCase(double[] labels, double[] decision, double[] movedOut) {
        reply(0, labels, decision, movedOut);
        return problem.value(movedOut, decision);
    }

    /** Moves the climber toward the point of the ball that its gradient favours, for as long as that gains. */
    private double climb(double[] labels, double[] decision, double nominal) {
        double height = problem.value(climber, decision);
        for (int ascent = 0; ascent < MOST_ASCENTS; ascent++) {
            problem.labelGradient(climber, decision, slopes);
            ball.push(labels, slopes, trial);
            double gain = problem.value(trial, decision) - height;
            for (double stride = 1; gain < 0 && stride > LEAST_STRIDE; stride /= 2) {
                for (int label = 0; label < trial.length; label++) {
                    trial[label] = (trial[label] + climber[label]) / 2;
                }
                gain = problem.value(trial, decision) - height;
            }
            if (!(gain > NEGLIGIBLE_GAIN * Math.abs(height - nominal))) {
                break;
            }
            height += gain;
            System.arraycopy(trial, 0, climber, 0, trial.length);
        }
        return height;
    }

    private static double[] times(double factor, double[] values) {
        for (int index = 0; index < values.length; index++) {
            values[index] *= factor;
        }
        return values;
    }
}
