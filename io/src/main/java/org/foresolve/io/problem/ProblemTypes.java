package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/** The table of problem types. */
public final class ProblemTypes {
    private static final List<ProblemType> BUILT_IN = List.of(
            new SelectType(),
            new KnapsackType(),
            new ShortestPathType(),
            new AssignmentType(),
            new NewsvendorType(),
            new PortfolioType(),
            new BudgetAllocationType());

    private ProblemTypes() {}

    /** Returns a built-in type or, failing that, one that another module provides. */
    public static ProblemType named(String name) {
        List<String> known = new ArrayList<>();
        ProblemType type = find(name, BUILT_IN, known);
        if (type == null) {
            type = find(name, ServiceLoader.load(ProblemType.class), known);
        }
        if (type == null) {
            throw Names.unknown("problem type", name, known);
        }
        return type;
    }

    /** Makes a problem again from its type and fields. */
    public static Problem restore(String type, Fields fields) {
        return named(type).restore(fields);
    }

    private static @Nullable ProblemType find(String name, Iterable<ProblemType> types, List<String> passed) {
        for (ProblemType type : types) {
            if (type.name().equalsIgnoreCase(name)) {
                return type;
            }
            passed.add(type.name());
        }
        return null;
    }
}
