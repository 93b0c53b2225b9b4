package org.foresolve.loss;

import org.foresolve.problem.Solver;
import org.foresolve.support.Randomness;

/**
 * Minimises {@code costs·y + lambda/2 |y|²} over the convex hull of the decisions, with the plain solver alone.
 *
 * <p>This is fully corrective Frank-Wolfe in the form of Wolfe's nearest-point algorithm (1976). It ends on the exact
 * answer after about as many solves as its face has dimensions, where plain steps would zigzag for hundreds.
 */
final class RegularizedSolver {
    private static final double GAP_TOLERANCE = 1e-10;

    /**
     * Tied costs, as from a fresh network, can be matched by a few vertices that span too little of their face, and the
     * derivative would miss the other directions. Moving the goal irregularly by at most this much prevents that.
     */
    private static final double JITTER = 1e-5;

    private final double lambda;
    private final int mostSolves;
    private final Face face;
    private final double[] weights;
    private final double[] fitted;
    private final double[] jitter;
    private final double[] goal;
    private final double[] slope;
    private final double[] vertex;
    private final double[] solution;

    RegularizedSolver(int variables, double lambda, int mostSolves) {
        this.lambda = lambda;
        this.mostSolves = mostSolves;
        int capacity = Math.min(variables + 1, mostSolves);
        face = new Face(capacity);
        weights = new double[capacity];
        fitted = new double[capacity];
        jitter = new Randomness(0).doubles(variables, 0, JITTER).toArray();
        goal = new double[variables];
        slope = new double[variables];
        vertex = new double[variables];
        solution = new double[variables];
    }

    /** Finds the point of the hull that is nearest to {@code -costs / lambda}. */
    void solve(double[] costs, Solver solver) {
        System.arraycopy(costs, 0, goal, 0, goal.length);
        Vectors.raise(goal, solver.costFloor());
        Vectors.add(goal, lambda, jitter);
        solver.minimize(goal, solution);
        Vectors.scale(goal, -1 / lambda);
        face.clear();
        face.add(solution);
        weights[0] = 1;
        for (int solves = 1; solves < mostSolves && addsBetterVertex(solver); solves++) {
            weights[face.size() - 1] = 0;
            descend();
            face.combine(weights, solution);
        }
    }

    double[] solution() {
        return solution;
    }

    /** Returns the regularised cost of a decision, under the costs last solved. */
    double objective(double[] decision) {
        return lambda * (Vectors.dot(decision, decision) / 2 - Vectors.dot(goal, decision));
    }

    /** Turns a slope in the solution into the slope in the costs. The solution moves within its face only. */
    void backpropagate(double[] gradient) {
        face.fit(gradient, 0, fitted);
        face.combine(fitted, gradient);
        Vectors.scale(gradient, -1 / lambda);
    }

    private boolean addsBetterVertex(Solver solver) {
        Vectors.combine(1, solution, -1, goal, slope);
        solver.minimize(slope, vertex);
        double here = Vectors.dot(slope, solution);
        return here - Vectors.dot(slope, vertex) > GAP_TOLERANCE * (1 + Math.abs(here)) && face.add(vertex);
    }

    /** Moves towards the nearest point of the face's flat, dropping each vertex whose weight runs out on the way. */
    private void descend() {
        while (true) {
            face.fit(goal, 1, fitted);
            double share = 1;
            int spent = -1;
            for (int i = 0; i < face.size(); i++) {
                if (fitted[i] < 0 && weights[i] <= share * (weights[i] - fitted[i])) {
                    share = weights[i] / (weights[i] - fitted[i]);
                    spent = i;
                }
            }
            for (int i = 0; i < face.size(); i++) {
                weights[i] = Math.max(0, weights[i] + share * (fitted[i] - weights[i]));
            }
            if (spent < 0 || face.size() == 1) {
                return;
            }
            face.remove(spent);
            System.arraycopy(weights, spent + 1, weights, spent, face.size() - spent);
        }
    }
}
