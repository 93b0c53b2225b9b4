package org.foresolve.loss;

import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.solve.TrainingSolvers;

/** The rows of one training step, in buffers that the trainer fills and reuses. */
public final class Batch implements Rows {
    private final TrainingSolvers solvers;
    private final double[][] predicted;
    private final double[][] gradients;
    private final Target[] targets;
    private final Problem[] problems;
    private int size;

    public Batch(int capacity, Problem problem, TrainingSolvers solvers) {
        this.solvers = solvers;
        predicted = new double[capacity][problem.size()];
        gradients = new double[capacity][problem.size()];
        targets = new Target[capacity];
        problems = new Problem[capacity];
        for (int row = 0; row < capacity; row++) {
            targets[row] = new Target(new double[problem.size()], new double[problem.size()], solvers.pool(problem));
            problems[row] = problem;
        }
    }

    /** Makes a row the last one, for an instance of a problem. Its buffers are then the caller's to fill. */
    public void open(int row, Problem problem) {
        size = row + 1;
        problems[row] = problem;
        if (solvers.isPooling() && !targets[row].pool().equals(solvers.pool(problem))) {
            targets[row] = new Target(targets[row].costs(), targets[row].decision(), solvers.pool(problem));
        }
    }

    @Override
    public int size() {
        return size;
    }

    public int capacity() {
        return targets.length;
    }

    @Override
    public double[] predicted(int row) {
        return predicted[row];
    }

    @Override
    public Target target(int row) {
        return targets[row];
    }

    @Override
    public double[] gradient(int row) {
        return gradients[row];
    }

    /** Returns a row's solver, which stays valid until another row's is asked for. */
    @Override
    public Solver solver(int row) {
        return solvers.of(problems[row]);
    }

    /** Solves one cost vector for each row, giving a solver as many rows at once as share its problem. */
    @SuppressWarnings("ReferenceEquality") // Instances with equal conditions share one object.
    @Override
    public void minimizeAll(double[][] costs, double[][] decisions) {
        int from = 0;
        for (int to = 1; to <= size; to++) {
            if (to == size || problems[to] != problems[from]) {
                solver(from).minimizeAll(costs, decisions, from, to);
                from = to;
            }
        }
    }
}
