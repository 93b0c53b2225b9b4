package org.foresolve.decide;

import org.foresolve.problem.FrontLimits;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.Preferences;
import org.foresolve.task.Tradeoffs;
import org.jspecify.annotations.Nullable;

/**
 * What is asked of a model for each instance.
 *
 * @param count the most options to offer, or {@link #WHOLE_FRONT}
 * @param preference one weight per objective to commit to a single decision; otherwise empty
 * @param rule what overrides the model's own rule, if anything
 * @param limits where the search for a front gives up
 */
public record Request(
        int count, double[] preference, @Nullable Rule rule, FrontLimits limits) {
    public static final int WHOLE_FRONT = Integer.MAX_VALUE;
    public static final Request DEFAULT = options(5);

    public Request {
        if (count < 1 || (count > Tradeoffs.MOST_PREFERENCES && count != WHOLE_FRONT)) {
            throw new InputException("The number of options must be 1 to " + Tradeoffs.MOST_PREFERENCES
                    + ", or all, but is " + count + ".");
        }
        preference = preference.length == 0 ? preference : Preferences.normalized(preference);
    }

    public static Request options(int count) {
        return new Request(count, new double[0], null, FrontLimits.DEFAULT);
    }

    /** Asks for the whole predicted front. */
    public static Request all() {
        return options(WHOLE_FRONT);
    }

    /** Asks for one decision, given a weight for each objective in the task's order. */
    public static Request preferring(double... weights) {
        return new Request(1, Preferences.normalized(weights), null, FrontLimits.DEFAULT);
    }

    public Request by(@Nullable Rule changed) {
        return new Request(count, preference, changed, limits);
    }

    public Request within(FrontLimits changed) {
        return new Request(count, preference, rule, changed);
    }

    public boolean hasPreference() {
        return preference.length > 0;
    }

    public Fields toFields() {
        Fields fields =
                new Fields().put("count", count).put("preference", preference).put("limits", limits.toFields());
        return rule == null ? fields : fields.put("rule", rule.name());
    }

    public static Request from(Fields fields) {
        return new Request(
                fields.integer("count"),
                fields.doubles("preference"),
                fields.has("rule") ? Rule.valueOf(fields.text("rule")) : null,
                FrontLimits.from(fields.child("limits")));
    }
}
