package org.foresolve.problem;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.pareto.WeightedSum;

/**
 * Finds the extreme supported points of a front with the problem's weighted-sum solver alone.
 *
 * <p>It solves for each set of weights at which the best known points tie, until none gives a better point. This is
 * the dual of Benson's algorithm (Ehrgott, Löhne and Shao, 2012), and for two objectives the dichotomic search of Aneja
 * and Nair (1979). With an epsilon, it is each weighted sum that comes within that factor of its optimum.
 */
public final class SupportedFrontSolver implements FrontSolver {
    private final Problem problem;
    private final FrontLimits limits;
    private final Solver solver;

    public SupportedFrontSolver(Problem problem, FrontLimits limits) {
        this.problem = problem;
        this.limits = limits;
        this.solver = problem.newSolver();
    }

    @Override
    public Front front(double[][] costs) {
        return hull(costs, new FrontBudget(limits)).front();
    }

    /** Returns the front together with its facets, as the first phase of a search that has the given budget. */
    public Hull hull(double[][] costs, FrontBudget budget) {
        return new Search(costs).run(budget);
    }

    @Override
    public void close() {
        solver.close();
    }

    /**
     * The lower convex hull of a problem's points.
     *
     * @param front its corners
     * @param facets the weights, one per objective, for which each facet is optimal
     */
    public record Hull(Front front, List<double[]> facets) {}

    /** Works on costs of about size 1, so that neither it nor the solver's own tolerances depend on the units. */
    private final class Search {
        private final double[][] costs;
        private final double[] scales;
        private final double[] weighted = new double[problem.size()];
        private final double[] dense = new double[problem.size()];

        Search(double[][] costs) {
            this.costs = costs;
            this.scales = new double[costs.length];
            for (int objective = 0; objective < costs.length; objective++) {
                scales[objective] = costs.length == 1 ? 1 : scale(costs[objective]);
            }
        }

        Hull run(FrontBudget budget) {
            double[] firstObjective = new double[costs.length];
            firstObjective[0] = 1;
            List<Decision> found = new ArrayList<>(List.of(solve(firstObjective)));
            WeightSpace space = new WeightSpace(point(found.get(0)));
            int nextCount = 0;
            for (WeightSpace.Vertex vertex = space.nextUnsolved(); vertex != null; vertex = space.nextUnsolved()) {
                budget.checkTime();
                Decision decision = solve(vertex.weights);
                WeightSpace.Point point = point(decision);
                if (vertex.excessOver(point) > vertex.weigh(allowance(decision))) {
                    found.add(decision);
                    space.cut(vertex, point);
                    if (found.size() > Math.max(limits.points(), nextCount)) {
                        budget.checkPoints(space.extremePoints().cardinality());
                        nextCount = found.size() + found.size() / 8;
                    }
                }
            }
            Hull hull = hull(space, found);
            budget.checkPoints(hull.front().size());
            return hull;
        }

        private Hull hull(WeightSpace space, List<Decision> found) {
            BitSet extreme = space.extremePoints();
            List<Decision> decisions = new ArrayList<>();
            double[][] points = new double[extreme.cardinality()][];
            for (int i = extreme.nextSetBit(0); i >= 0; i = extreme.nextSetBit(i + 1)) {
                points[decisions.size()] = values(found.get(i));
                decisions.add(found.get(i));
            }
            List<double[]> facets = new ArrayList<>();
            for (WeightSpace.Vertex vertex : space.vertices()) {
                facets.add(scaled(vertex.weights));
            }
            return new Hull(Front.of(points, decisions, costs.length == 1), facets);
        }

        private Decision solve(double[] weights) {
            WeightedSum.combine(scaled(weights), costs, weighted);
            solver.minimize(weighted, dense);
            return Decision.of(dense);
        }

        /** Leaves out the objectives' constants, which change no choice and would only cost digits. */
        private WeightSpace.Point point(Decision decision) {
            double[] totals = new double[costs.length];
            double[] magnitudes = new double[costs.length];
            for (int objective = 0; objective < costs.length; objective++) {
                totals[objective] = decision.dot(costs[objective]);
                for (int entry = 0; entry < decision.size(); entry++) {
                    magnitudes[objective] +=
                            Math.abs(decision.value(entry) * costs[objective][decision.variable(entry)]);
                }
            }
            return new WeightSpace.Point(scaled(totals), scaled(magnitudes));
        }

        private double[] allowance(Decision decision) {
            double[] allowance = values(decision);
            for (int objective = 0; objective < costs.length; objective++) {
                allowance[objective] = limits.epsilon() * Math.abs(allowance[objective]);
            }
            return scaled(allowance);
        }

        private double[] values(Decision decision) {
            double[] values = new double[costs.length];
            for (int objective = 0; objective < costs.length; objective++) {
                values[objective] = problem.value(objective, costs[objective], decision);
            }
            return values;
        }

        private double[] scaled(double[] byObjective) {
            double[] scaled = new double[scales.length];
            for (int objective = 0; objective < scales.length; objective++) {
                scaled[objective] = scales[objective] * byObjective[objective];
            }
            return scaled;
        }

        /** Returns a power of two, which rounds nothing, from the geometric mean, which a huge penalty hardly moves. */
        private static double scale(double[] costs) {
            long exponents = 0;
            int count = 0;
            for (double cost : costs) {
                if (cost != 0) {
                    exponents += Math.getExponent(cost);
                    count++;
                }
            }
            return Math.scalb(1.0, (int) (-exponents / Math.max(count, 1)));
        }
    }
}
