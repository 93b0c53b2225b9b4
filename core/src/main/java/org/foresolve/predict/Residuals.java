package org.foresolve.predict;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.data.Schema;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.PlainKernels;
import org.foresolve.pareto.Decision;
import org.foresolve.support.Fields;

/**
 * How wrong the estimates were on some past instances. Each is kept whole, so the errors keep their correlations
 * between variables and objectives. Immutable.
 */
public final class Residuals {
    private static final int MOST_SCENARIOS = 256;
    private static final int FEWEST_SCENARIOS = 32;
    private static final int MOST_VALUES = 1 << 21;

    /** A relative error is relative to no less than this share of its variable's mean estimate. */
    private static final double SMALLEST_SHARE_OF_MEAN = 0.1;

    private final int count;
    /** {@code [objective][variable][scenario]}, as multiples of {@link #size}. */
    private final float[][][] errors;
    /** For each objective, each variable's least size if errors are relative; else empty. */
    private final double[][] floors;

    private Residuals(int count, float[][][] errors, double[][] floors) {
        this.count = count;
        this.errors = errors;
        this.floors = floors;
    }

    /** Returns how many instances are worth keeping for a problem of this size, however long the history. */
    public static int capacity(Schema schema) {
        int fitting = MOST_VALUES / Math.max(1, schema.objectives() * schema.variables());
        return Math.max(FEWEST_SCENARIOS, Math.min(MOST_SCENARIOS, fitting));
    }

    /**
     * Keeps the errors of estimates: as ratios or as differences, whichever explains an objective's errors better.
     *
     * @param inflation for each instance, what its errors are multiplied by to stand for errors on unseen data
     */
    public static Residuals of(List<Instance> instances, List<double[][]> estimates, double[] inflation) {
        int objectives = estimates.get(0).length;
        int variables = estimates.get(0)[0].length;
        Residuals residuals = new Residuals(instances.size(), new float[objectives][][], new double[objectives][]);
        for (int objective = 0; objective < objectives; objective++) {
            double[] floors = new double[variables];
            for (double[][] estimate : estimates) {
                for (int variable = 0; variable < variables; variable++) {
                    floors[variable] +=
                            SMALLEST_SHARE_OF_MEAN * Math.abs(estimate[objective][variable]) / estimates.size();
                }
            }
            double asDifferences = residuals.fill(objective, new double[0], instances, estimates, inflation);
            if (!(residuals.fill(objective, floors, instances, estimates, inflation) < asDifferences)) {
                residuals.fill(objective, new double[0], instances, estimates, inflation);
            }
        }
        return residuals;
    }

    public int count() {
        return count;
    }

    public boolean isRelative(int objective) {
        return floors[objective].length > 0;
    }

    /** Returns the latest scenarios alone. */
    public Residuals latest(int wanted) {
        int kept = Math.min(wanted, count);
        float[][][] cut = new float[errors.length][][];
        for (int objective = 0; objective < cut.length; objective++) {
            cut[objective] = Kernels.newRows(errors[objective].length, kept);
            for (int variable = 0; variable < cut[objective].length; variable++) {
                System.arraycopy(errors[objective][variable], count - kept, cut[objective][variable], 0, kept);
            }
        }
        return new Residuals(kept, cut, floors);
    }

    /** Writes an objective's costs in one scenario. */
    public void scenario(int scenario, int objective, double[] estimate, double[] costs) {
        float[][] ofObjective = errors[objective];
        for (int variable = 0; variable < costs.length; variable++) {
            double error = size(objective, variable, estimate[variable]) * ofObjective[variable][scenario];
            costs[variable] = estimate[variable] + error;
        }
    }

    /** Returns by how much a decision's linear total passes its estimate, in each scenario. */
    public float[] excesses(int objective, double[] estimate, Decision decision) {
        int[] variables = new int[decision.size()];
        float[] factors = new float[decision.size()];
        for (int entry = 0; entry < variables.length; entry++) {
            int variable = decision.variable(entry);
            variables[entry] = variable;
            factors[entry] = (float) (decision.value(entry) * size(objective, variable, estimate[variable]));
        }
        float[] excesses = Kernels.newRow(count);
        PlainKernels.INSTANCE.addCombination(excesses, count, errors[objective], variables, factors, factors.length);
        return excesses;
    }

    /** Adds an objective's costs in every scenario, each times its weight, to a sum. */
    public void addScenarios(int objective, double[] estimate, double[] weights, double[] sum) {
        for (int variable = 0; variable < sum.length; variable++) {
            double size = size(objective, variable, estimate[variable]);
            float[] ofVariable = errors[objective][variable];
            for (int scenario = 0; scenario < count; scenario++) {
                sum[variable] += weights[scenario] * (estimate[variable] + size * ofVariable[scenario]);
            }
        }
    }

    public Fields toFields() {
        List<Fields> objectives = new ArrayList<>();
        for (int objective = 0; objective < errors.length; objective++) {
            float[] flat = new float[errors[objective].length * count];
            for (int variable = 0; variable < errors[objective].length; variable++) {
                System.arraycopy(errors[objective][variable], 0, flat, variable * count, count);
            }
            objectives.add(new Fields().put("floors", floors[objective]).put("errors", flat));
        }
        return new Fields().put("count", count).putEach("objectives", objectives, fields -> fields);
    }

    public static Residuals from(Fields fields) {
        int count = fields.integer("count");
        List<Fields> objectives = fields.each("objectives", child -> child);
        Residuals residuals = new Residuals(count, new float[objectives.size()][][], new double[objectives.size()][]);
        for (int objective = 0; objective < objectives.size(); objective++) {
            float[] flat = objectives.get(objective).floats("errors");
            residuals.floors[objective] = objectives.get(objective).doubles("floors");
            residuals.errors[objective] = Kernels.newRows(flat.length / count, count);
            for (int variable = 0; variable < flat.length / count; variable++) {
                System.arraycopy(flat, variable * count, residuals.errors[objective][variable], 0, count);
            }
        }
        return residuals;
    }

    private double size(int objective, int variable, double estimate) {
        double[] least = floors[objective];
        return least.length == 0 ? 1 : Math.max(Math.abs(estimate), least[variable]);
    }

    /** Stores an objective's errors, and returns their negative log-likelihood as Laplace noise, up to a constant. */
    private double fill(
            int objective, double[] least, List<Instance> instances, List<double[][]> estimates, double[] inflation) {
        floors[objective] = least;
        errors[objective] = Kernels.newRows(estimates.get(0)[objective].length, count);
        double surprise = 0;
        for (int variable = 0; variable < errors[objective].length; variable++) {
            double absolute = 0;
            double logSizes = 0;
            int seen = 0;
            for (int i = 0; i < count; i++) {
                double estimate = estimates.get(i)[objective][variable];
                double error = instances.get(i).costs()[objective][variable] - estimate;
                if (error != 0 && instances.get(i).isObserved(objective, variable)) {
                    double size = size(objective, variable, estimate);
                    errors[objective][variable][i] = (float) (inflation[i] * error / size);
                    absolute += Math.abs(error / size);
                    logSizes += Math.log(size);
                    seen++;
                }
            }
            surprise += seen == 0 ? 0 : seen * Math.log(absolute / seen) + logSizes;
        }
        return surprise;
    }
}
