package org.foresolve.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.pareto.WeightedSum;
import org.jspecify.annotations.Nullable;

/**
 * The least weighted sum of the points known so far, as a function of the weights. It is concave and piecewise linear,
 * and is held as the vertices of its graph, which each new point cuts (the double description method; Fukuda and
 * Prodon, 1996).
 *
 * <p>Constraints are numbered: first one per objective, that its weight is not negative, then one per point.
 */
final class WeightSpace {
    private static final double TOLERANCE = 1e-10;

    private final int objectives;
    private final Vertex downwards;
    private final List<Vertex> vertices = new ArrayList<>();
    private int constraints;

    /** Starts with one point, which is known to be best in the first objective. */
    WeightSpace(Point first) {
        objectives = first.values.length;
        int[] sides = new int[objectives];
        Arrays.setAll(sides, objective -> objective);
        downwards = new Vertex(new double[objectives], first, sides);
        vertices.add(downwards);
        for (int corner = 0; corner < objectives; corner++) {
            double[] weights = new double[objectives];
            weights[corner] = 1;
            int[] tight = sides.clone();
            System.arraycopy(sides, corner + 1, tight, corner, objectives - corner - 1);
            tight[objectives - 1] = objectives;
            vertices.add(new Vertex(weights, first, tight));
        }
        constraints = objectives + 1;
        downwards.solved = true;
        vertices.get(1).solved = true;
    }

    /** Returns the oldest vertex that was not returned before, or null if there is none. */
    @Nullable
    Vertex nextUnsolved() {
        for (Vertex vertex : vertices) {
            if (!vertex.solved) {
                vertex.solved = true;
                return vertex;
            }
        }
        return null;
    }

    /** Adds the best point for a vertex's weights, which must improve on that vertex. */
    void cut(Vertex solved, Point point) {
        int constraint = constraints++;
        List<Vertex> removed = new ArrayList<>();
        for (Vertex vertex : vertices) {
            vertex.excess = vertex == downwards ? -1 : vertex.excessOver(point);
            if (vertex.excess > 0) {
                removed.add(vertex);
            }
        }
        List<Vertex> near = sharing(1, removed, vertices);
        for (Vertex above : removed) {
            List<Vertex> rivals = sharing(objectives - 1, List.of(above), near);
            for (Vertex below : rivals) {
                int[] edge = common(above.tight, below.tight);
                if (below.excess < 0 && isEdge(edge, rivals)) {
                    Vertex crossing = new Vertex(crossing(above, below), point, with(edge, constraint));
                    crossing.solved = above == solved && below == downwards;
                    crossing.excess = -1;
                    vertices.add(crossing);
                }
            }
        }
        vertices.removeIf(vertex -> vertex.excess > 0);
        for (Vertex vertex : vertices) {
            vertex.tight = vertex.excess == 0 ? with(vertex.tight, constraint) : vertex.tight;
        }
    }

    /** Returns the numbers, in order of arrival, of the points that alone are best for some weights. */
    BitSet extremePoints() {
        Map<Integer, int[]> alwaysTight = new HashMap<>();
        for (Vertex vertex : vertices) {
            for (int constraint : vertex.tight) {
                alwaysTight.put(constraint, common(alwaysTight.getOrDefault(constraint, vertex.tight), vertex.tight));
            }
        }
        BitSet extreme = new BitSet();
        for (int[] together : alwaysTight.values()) {
            if (together.length == 1 && together[0] >= objectives) {
                extreme.set(together[0] - objectives);
            }
        }
        return extreme;
    }

    /** Returns all vertices; their weights are the normals of the facets of the points' lower convex hull. */
    List<Vertex> vertices() {
        return vertices.subList(1, vertices.size());
    }

    /** Returns the candidates that have at least so many tight constraints in common with the group. */
    private List<Vertex> sharing(int least, List<Vertex> group, List<Vertex> candidates) {
        boolean[] marked = new boolean[constraints];
        for (Vertex vertex : group) {
            for (int constraint : vertex.tight) {
                marked[constraint] = true;
            }
        }
        List<Vertex> sharing = new ArrayList<>();
        for (Vertex candidate : candidates) {
            int shared = 0;
            for (int constraint : candidate.tight) {
                shared += marked[constraint] ? 1 : 0;
            }
            if (shared >= least) {
                sharing.add(candidate);
            }
        }
        return sharing;
    }

    /** A face is an edge if it holds no third vertex. */
    private static boolean isEdge(int[] face, List<Vertex> candidates) {
        int held = 0;
        for (Vertex candidate : candidates) {
            held += common(face, candidate.tight).length == face.length ? 1 : 0;
        }
        return held == 2;
    }

    private double[] crossing(Vertex above, Vertex below) {
        if (below == downwards) {
            return above.weights;
        }
        double[] weights = new double[objectives];
        for (int objective = 0; objective < objectives; objective++) {
            weights[objective] = (above.excess * below.weights[objective] - below.excess * above.weights[objective])
                    / (above.excess - below.excess);
        }
        return weights;
    }

    private static int[] common(int[] ascending, int[] other) {
        int[] common = new int[ascending.length];
        int count = 0;
        for (int constraint : ascending) {
            if (Arrays.binarySearch(other, constraint) >= 0) {
                common[count++] = constraint;
            }
        }
        return Arrays.copyOf(common, count);
    }

    private static int[] with(int[] tight, int constraint) {
        int[] longer = Arrays.copyOf(tight, tight.length + 1);
        longer[tight.length] = constraint;
        return longer;
    }

    /** A decision's totals, and the totals of its costs' absolute values, to which rounding is in proportion. */
    record Point(double[] values, double[] magnitudes) {}

    /** Weights that sum to 1, at which several known points tie for best. */
    static final class Vertex {
        final double[] weights;
        private final double height;
        private final double magnitude;
        private int[] tight;
        private boolean solved;
        private double excess;

        private Vertex(double[] weights, Point best, int[] tight) {
            this.weights = weights;
            this.height = weigh(best.values);
            this.magnitude = weigh(best.magnitudes);
            this.tight = tight;
        }

        /** Returns how far the best known weighted sum is above the point's, or 0 if that may be rounding. */
        double excessOver(Point point) {
            double gap = height - weigh(point.values);
            return Math.abs(gap) > TOLERANCE * (magnitude + weigh(point.magnitudes)) ? gap : 0;
        }

        double weigh(double[] values) {
            return WeightedSum.of(weights, values);
        }
    }
}
