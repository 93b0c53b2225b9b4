package org.foresolve.loss;

import org.foresolve.problem.Solver;

/** The instances that a loss works on at once: a batch, or one alone. */
interface Rows {
    int size();

    double[] predicted(int row);

    Target target(int row);

    double[] gradient(int row);

    Solver solver(int row);

    /** Solves one cost vector for each row. */
    void minimizeAll(double[][] costs, double[][] decisions);
}
