package org.foresolve.io.problem;

import java.util.List;
import java.util.ServiceLoader;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.task.Objective;

/**
 * One value of {@code problem.type}: how it is read from a problem file and restored from a model file. A type in
 * another module is registered for {@link ServiceLoader}.
 */
public interface ProblemType {
    /** Returns the name, which equals {@link Problem#type()} of its problems. */
    String name();

    /** Reads the {@code problem} section, and refuses the keys that it does not know; {@code type} is one it knows. */
    ProblemDefinition read(Section section, List<Objective> objectives);

    /** Makes again the problem whose {@link Problem#toFields()} these are. */
    Problem restore(Fields fields);
}
