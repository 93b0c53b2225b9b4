package org.foresolve.problem;

import java.util.List;
import java.util.function.Supplier;
import org.foresolve.support.Fields;

/** A problem that is known only through its user's solver. */
record CustomProblem(List<String> variables, Supplier<Solver> solvers) implements Problem {
    @Override
    public String type() {
        return CUSTOM;
    }

    @Override
    public Solver newSolver() {
        return solvers.get();
    }

    @Override
    public boolean isBinary() {
        return false;
    }

    @Override
    public Fields toFields() {
        return new Fields().put("variables", variables);
    }
}
