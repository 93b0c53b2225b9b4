package org.foresolve.task;

import java.util.List;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * How objectives are weighed against each other, and how a set of options is scored.
 *
 * @param count how many evenly spread preferences there are, where none is listed
 * @param listed the preferences, each a weight per objective; or empty
 * @param scale what objectives are divided by before they are weighed
 * @param reference how the hypervolume's reference point is placed
 * @param point the reference point in the user's sense if it is {@link Reference#GIVEN}, else empty
 */
public record Tradeoffs(int count, List<double[]> listed, Scale scale, Reference reference, double[] point) {
    public static final Tradeoffs DEFAULT =
            new Tradeoffs(5, List.of(), Scale.FRONT_RANGE, Reference.NADIR_MARGIN, new double[0]);

    /** The most preferences that can be spread or listed. */
    public static final int MOST_PREFERENCES = 1000;

    /** What objectives are divided by before a preference weighs them. */
    public enum Scale {
        /** The mean range of the training fronts, so that units do not matter. */
        FRONT_RANGE,
        NONE;

        @Override
        public String toString() {
            return Names.of(this);
        }
    }

    /** Where hypervolume is measured from. */
    public enum Reference {
        NADIR_MARGIN,
        DOUBLE_NADIR,
        ORIGIN,
        GIVEN;

        @Override
        public String toString() {
            return Names.of(this);
        }
    }

    public Tradeoffs {
        count = listed.isEmpty() ? count : listed.size();
        if (count < 1 || count > MOST_PREFERENCES) {
            throw new InputException("There must be 1 to " + MOST_PREFERENCES + " preferences, not " + count + ".");
        }
        listed = listed.stream().map(Preferences::normalized).toList();
    }

    /** Returns the preferences, each summing to 1. One objective has one preference. */
    public List<double[]> preferences(int objectives) {
        return listed.isEmpty() || objectives == 1 ? Preferences.spread(objectives, count) : listed;
    }

    Fields toFields() {
        return new Fields()
                .put("count", count)
                .putRows("listed", listed.toArray(new double[0][]))
                .put("scale", scale.toString())
                .put("reference", reference.toString())
                .put("point", point);
    }

    static Tradeoffs from(Fields fields) {
        return new Tradeoffs(
                fields.integer("count"),
                List.of(fields.rows("listed")),
                Names.choose("scale", fields.text("scale"), List.of(Scale.values())),
                Names.choose("reference", fields.text("reference"), List.of(Reference.values())),
                fields.doubles("point"));
    }
}
