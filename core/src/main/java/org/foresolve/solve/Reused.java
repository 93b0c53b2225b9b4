package org.foresolve.solve;

import java.util.function.Consumer;
import java.util.function.Function;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.jspecify.annotations.Nullable;

/** Keeps something that is made for a problem, such as a solver, while instances share that problem. For one thread. */
public final class Reused<T extends AutoCloseable> implements AutoCloseable {
    private final Function<Problem, T> maker;
    private final Consumer<T> closer;
    private @Nullable Problem problem;
    private @Nullable T made;

    public Reused(Function<Problem, T> maker, Consumer<T> closer) {
        this.maker = maker;
        this.closer = closer;
    }

    public static Reused<Solver> solvers() {
        return new Reused<>(Problem::newSolver, Solver::close);
    }

    @SuppressWarnings("ReferenceEquality") // Instances with equal conditions share one object.
    public T of(Problem wanted) {
        if (made == null || wanted != problem) {
            close();
            made = maker.apply(wanted);
            problem = wanted;
        }
        return made;
    }

    @Override
    public void close() {
        if (made != null) {
            closer.accept(made);
            made = null;
        }
    }
}
