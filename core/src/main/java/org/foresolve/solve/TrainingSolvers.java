package org.foresolve.solve;

import java.util.IdentityHashMap;
import java.util.List;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;
import org.foresolve.support.Workers;

/**
 * The solvers of one network's training. With a solve ratio below 1, only that share of the calls reaches the real
 * solver, and the rest take the best of the solutions met so far (Mulamba et al., IJCAI 2021).
 */
public final class TrainingSolvers implements AutoCloseable {
    private final Reused<Solver> solvers;
    private final IdentityHashMap<Problem, SolutionPool> pools = new IdentityHashMap<>();
    private final PoolScan scan = new PoolScan();
    private final double ratio;
    private final boolean pooling;
    private double credit;

    /** Pools are kept if the ratio is below 1 or if a loss wants them. */
    public TrainingSolvers(double ratio, boolean poolsWanted, Workers workers) {
        this.ratio = ratio;
        pooling = poolsWanted || ratio < 1;
        solvers = new Reused<>(
                problem -> {
                    Solver real = problem.isSlow() ? new ParallelSolver(problem, workers) : problem.newSolver();
                    return pooling ? new Pooled(real, pool(problem)) : real;
                },
                Solver::close);
    }

    /** Returns a solver that stays valid until one for another problem is asked for. */
    public Solver of(Problem problem) {
        return solvers.of(problem);
    }

    public boolean isPooling() {
        return pooling;
    }

    /** Returns a problem's pool, which stays empty unless pools are kept. */
    public SolutionPool pool(Problem problem) {
        return pools.computeIfAbsent(problem, unseen -> new SolutionPool());
    }

    /** Returns the pools of these distinct problems, to go on later. */
    public Fields state(List<Problem> problems) {
        return new Fields()
                .put("credit", credit)
                .putEach(
                        "pools",
                        problems,
                        problem -> StoredDecisions.toFields(pool(problem).decisions()));
    }

    public void restore(Fields state, List<Problem> problems) {
        credit = state.number("credit");
        List<Fields> stored = state.each("pools", pool -> pool);
        for (int i = 0; i < stored.size(); i++) {
            Problem problem = problems.get(i);
            StoredDecisions.decisions(stored.get(i), problem.size()).forEach(pool(problem)::add);
        }
    }

    @Override
    public void close() {
        solvers.close();
    }

    private final class Pooled implements Solver {
        private final Solver real;
        private final SolutionPool pool;

        Pooled(Solver real, SolutionPool pool) {
            this.real = real;
            this.pool = pool;
        }

        @Override
        public void minimize(double[] costs, double[] decision) {
            minimizeAll(new double[][] {costs}, new double[][] {decision}, 0, 1);
        }

        // Batches are shuffled, so their first rows are as good a sample as any.
        @Override
        public void minimizeAll(double[][] costs, double[][] decisions, int from, int to) {
            credit += ratio * (to - from);
            int solved = Math.min(to - from, Math.max((int) credit, pool.size() == 0 ? 1 : 0));
            credit = Math.max(0, credit - solved);
            real.minimizeAll(costs, decisions, from, from + solved);
            for (int row = from; row < from + solved; row++) {
                pool.add(decisions[row]);
            }
            scan.minimizeAll(pool, costs, decisions, from + solved, to);
        }

        @Override
        public double costFloor() {
            return real.costFloor();
        }

        @Override
        public void close() {
            real.close();
        }
    }
}
