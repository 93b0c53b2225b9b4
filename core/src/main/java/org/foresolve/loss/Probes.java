package org.foresolve.loss;

/** One cost vector near each row's prediction, and the best decision for it. All rows are solved in one call. */
final class Probes {
    private final Buffer costs = new Buffer();
    private final Buffer decisions = new Buffer();

    /** Solves the predictions themselves. */
    void solve(Rows rows) {
        solve(rows, 1, 0);
    }

    /** Solves {@code scale * predicted + step * true costs}. */
    void solve(Rows rows, double scale, double step) {
        double[][] probes = costs.reserve(rows);
        for (int row = 0; row < rows.size(); row++) {
            Vectors.combine(scale, rows.predicted(row), step, rows.target(row).costs(), probes[row]);
        }
        minimize(rows, probes);
    }

    /** Solves {@code predicted + step * direction}. */
    void solve(Rows rows, double step, double[][] directions) {
        double[][] probes = costs.reserve(rows);
        for (int row = 0; row < rows.size(); row++) {
            Vectors.combine(1, rows.predicted(row), step, directions[row], probes[row]);
        }
        minimize(rows, probes);
    }

    double[] costs(int row) {
        return costs.get(row);
    }

    double[] decision(int row) {
        return decisions.get(row);
    }

    /** Returns what a row's decision costs at its probe. */
    double optimum(int row) {
        return Vectors.dot(costs(row), decision(row));
    }

    private void minimize(Rows rows, double[][] probes) {
        double floor = rows.solver(0).costFloor();
        for (int row = 0; row < rows.size(); row++) {
            Vectors.raise(probes[row], floor);
        }
        rows.minimizeAll(probes, decisions.reserve(rows));
    }
}
