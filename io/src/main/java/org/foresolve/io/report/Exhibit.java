package org.foresolve.io.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Option;
import org.foresolve.support.Sampling;

/**
 * An offer as a page shows it.
 *
 * @param offer with as many options as fit
 * @param ranks each of those options' place among all, from 0
 * @param total how many options there were
 * @param setting what else its pictures need
 */
record Exhibit(Offer offer, List<Integer> ranks, int total, Map<String, Object> setting) {
    /** More marks than this cannot be told apart, and slow a page down. */
    static final int MOST_POINTS = 1000;

    private static final int BYTES_PER_OBJECTIVE = 70;

    static Exhibit of(Offer offer, Map<String, Object> setting) {
        int total = offer.options().size();
        return new Exhibit(offer, IntStream.range(0, total).boxed().toList(), total, setting);
    }

    /** Returns about how much of a page it takes. */
    long bytes() {
        long bytes = 0;
        for (Option option : offer.options()) {
            bytes += BYTES_PER_OBJECTIVE * (long) option.objectives().length + Scene.bytes(option.decision());
        }
        return bytes;
    }

    /** Returns it with evenly spread options that fit in about so many bytes, and each objective's two extremes. */
    Exhibit within(int room) {
        List<Option> options = offer.options();
        long fitting = Math.min(MOST_POINTS, options.size() * (long) room / Math.max(1, bytes()));
        if (fitting >= options.size()) {
            return this;
        }
        List<Integer> kept = outline(options.stream().map(Option::objectives).toList(), (int) fitting);
        return new Exhibit(
                new Offer(offer.instance(), kept.stream().map(options::get).toList(), offer.exact()),
                kept.stream().map(ranks::get).toList(),
                total,
                setting);
    }

    /** Returns the indices of some evenly spread points, and of those with the least and the most in any objective. */
    static List<Integer> outline(List<double[]> points, int count) {
        List<Integer> all = IntStream.range(0, points.size()).boxed().toList();
        Set<Integer> kept = new TreeSet<>(Sampling.evenly(all, count));
        for (int objective = 0; objective < points.get(0).length; objective++) {
            int own = objective;
            Comparator<Integer> order = Comparator.comparingDouble(i -> points.get(i)[own]);
            kept.add(Collections.min(all, order));
            kept.add(Collections.max(all, order));
        }
        return List.copyOf(kept);
    }
}
