package org.foresolve.decide;

/**
 * Hypervolume as a sum over rays from the reference point: a set's volume is the sum, over the rays, of the farthest
 * that any of its points reaches along each (Deng and Zhang, IEEE TEVC 2019). Every scenario has a few rays of its own,
 * so that together they cover all directions finely. Immutable.
 *
 * <p>A ray points at a face of the unit cube. Rays lie closer together near the diagonal, where options differ most.
 */
final class Rays {
    /** A face is a line with two objectives, and needs more rays once it is an area. */
    private static final int PER_LINE = 4;

    private static final int PER_AREA = 12;
    private static final int FEWEST_IN_ALL = 512;

    /** {@code [ray][objective][scenario]}: one over each coordinate of the direction. */
    final float[][][] steepness;

    /** {@code [ray][scenario]}: the share of directions that each stands for. */
    final float[][] weights;

    Rays(int objectives, int scenarios) {
        int rounds = Math.max(objectives > 2 ? PER_AREA : PER_LINE, (FEWEST_IN_ALL - 1) / (objectives * scenarios) + 1);
        int count = objectives == 1 ? 1 : rounds * objectives;
        steepness = new float[count][objectives][scenarios];
        weights = new float[count][scenarios];
        double[] steps = irrationalSteps(objectives - 1);
        for (int ray = 0; ray < count; ray++) {
            int face = ray % objectives;
            int round = ray / objectives;
            for (int scenario = 0; scenario < scenarios; scenario++) {
                double weight = 1;
                for (int objective = 0, axis = 0; objective < objectives; objective++) {
                    double offDiagonal = 0;
                    if (objective != face) {
                        offDiagonal = (0.5 + (scenario * rounds + round + 1) * steps[axis++]) % 1;
                        weight *= 2 * offDiagonal;
                    }
                    steepness[ray][objective][scenario] = (float) (1 / (1 - offDiagonal * offDiagonal));
                }
                weights[ray][scenario] = (float) weight;
            }
        }
    }

    int count() {
        return weights.length;
    }

    /** Returns the steps of an evenly spread sequence: powers of the generalised golden ratio's inverse. */
    private static double[] irrationalSteps(int dimensions) {
        double ratio = 2;
        for (int i = 0; i < 40; i++) {
            ratio = StrictMath.pow(1 + ratio, 1.0 / (dimensions + 1));
        }
        double[] steps = new double[dimensions];
        for (int axis = 0; axis < dimensions; axis++) {
            steps[axis] = (axis == 0 ? 1 : steps[axis - 1]) / ratio;
        }
        return steps;
    }
}
