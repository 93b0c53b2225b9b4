package org.foresolve.task;

import java.util.List;

/** What a problem supplies if its labels are not costs, so that only some objectives and values make sense. */
public interface LabelRules {
    /** Refuses objectives that make no sense for the problem. */
    void checkObjectives(List<Objective> objectives);

    /** Refuses a realised label that makes no sense. It is negated if its objective is maximised, and may be NaN. */
    default void checkLabel(double label) {}
}
