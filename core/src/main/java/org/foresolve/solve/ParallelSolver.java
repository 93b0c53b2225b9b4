package org.foresolve.solve;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Workers;

/** Shares the rows of a batch among idle threads, each with a solver of its own. It pays where solves are slow. */
final class ParallelSolver implements Solver {
    private final Problem problem;
    private final Workers workers;
    private final Queue<Solver> idle = new ConcurrentLinkedQueue<>();
    private final double costFloor;

    ParallelSolver(Problem problem, Workers workers) {
        this.problem = problem;
        this.workers = workers;
        Solver first = problem.newSolver();
        costFloor = first.costFloor();
        idle.add(first);
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        Solver waiting = idle.poll();
        Solver solver = waiting == null ? problem.newSolver() : waiting;
        try {
            solver.minimize(costs, decision);
        } finally {
            idle.add(solver);
        }
    }

    @Override
    public void minimizeAll(double[][] costs, double[][] decisions, int from, int to) {
        workers.forEach(to - from, row -> minimize(costs[from + row], decisions[from + row]));
    }

    @Override
    public double costFloor() {
        return costFloor;
    }

    @Override
    public void close() {
        for (Solver solver = idle.poll(); solver != null; solver = idle.poll()) {
            solver.close();
        }
    }
}
