package org.foresolve.io.history;

import java.util.List;
import java.util.Optional;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;

/** What a table is about: a task, whose variables the table itself may have to name. */
public interface Subject {
    List<Objective> objectives();

    /** Returns the problem's variables, or none if the table names them. */
    List<String> variables();

    Task task(List<String> variables);

    /** Returns what the problem's own file gives each variable in this objective, in the user's sense. */
    Optional<double[]> knownCosts(Objective objective);

    /** Returns whether a variable that a table lacks takes its known cost, or else 0. */
    boolean fillsIn();
}
