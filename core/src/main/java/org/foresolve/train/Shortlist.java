package org.foresolve.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.foresolve.predict.CostScale;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.MeanEstimator;
import org.foresolve.score.PredictionError;

/** Fits the predictors that {@code auto} tries, and names those that are worth judging by their decisions. */
final class Shortlist {
    private static final double STRONG_DECAY = 1;
    private static final int MOST_BLENDED = 3;
    private static final int MOST_MEASURED = 256;

    private final Examples validation;
    private final PredictionError error;

    /** Simplest first. */
    private final List<Entry> entries = new ArrayList<>();

    /** One fitted predictor, with its estimates of the validation examples. */
    record Member(Design design, Fitted<Estimator> fitted, List<double[][]> estimates) {}

    /**
     * A predictor, or the mean of several.
     *
     * @param members what it consists of, the best first
     * @param error its prediction error on the validation examples
     */
    record Entry(List<Member> members, double error) {
        Estimator estimator() {
            return MeanEstimator.of(
                    members.stream().map(member -> member.fitted().value()).toList());
        }

        Member leader() {
            return members.get(0);
        }

        String name() {
            return members.stream().map(member -> member.design().toString()).collect(Collectors.joining(" + "));
        }
    }

    Shortlist(Session session, Split split) {
        validation = split.validation().sample(MOST_MEASURED);
        error = new PredictionError(validation.instances());
        List<Design> designs = designs(session, split.training());
        // The slowest go first, so that the threads end together.
        entries.addAll(session.workers().map(designs.size(), step -> {
            Design design = designs.get(designs.size() - 1 - step);
            Fitted<Estimator> fitted = Estimators.fit(session, design.toString(), design, split, session.settings());
            return entry(List.of(new Member(design, fitted, validation.estimates(fitted.value()))));
        }));
        Collections.reverse(entries);
        bestNetwork()
                .map(this::blend)
                .filter(blend -> blend.members().size() > 1)
                .ifPresent(entries::add);
    }

    List<Entry> entries() {
        return entries;
    }

    /** Returns the entry with the least error. */
    Entry closest() {
        return Collections.min(entries, Comparator.comparingDouble(Entry::error));
    }

    Optional<Entry> bestNetwork() {
        return entries.stream()
                .filter(entry -> entry.members().size() == 1
                        && entry.leader().design().predictor().isNetwork())
                .min(Comparator.comparingDouble(Entry::error));
    }

    /** Returns whether no entry of the same kind has less error. */
    boolean isFinalist(Entry entry) {
        return entries.stream()
                .noneMatch(other -> other.error() < entry.error()
                        && other.members().size() == entry.members().size()
                        && other.leader().design().predictor()
                                == entry.leader().design().predictor());
    }

    /** Adds whichever network lowers the error most, while one does (Caruana et al., ICML 2004). */
    private Entry blend(Entry held) {
        Entry best = held;
        for (Entry other : held.members().size() < MOST_BLENDED ? entries : List.<Entry>of()) {
            if (other.leader().design().predictor().isNetwork()
                    && !held.members().contains(other.leader())) {
                Entry wider = entry(Stream.concat(held.members().stream(), Stream.of(other.leader()))
                        .toList());
                best = wider.error() < best.error() ? wider : best;
            }
        }
        return best.error() < held.error() ? blend(best) : held;
    }

    private Entry entry(List<Member> members) {
        List<double[][]> means = new ArrayList<>();
        for (int i = 0; i < validation.size(); i++) {
            List<double[][]> estimates = new ArrayList<>();
            for (Member member : members) {
                estimates.add(member.estimates().get(i));
            }
            means.add(MeanEstimator.mean(estimates));
        }
        return new Entry(members, error.mean(validation.instances(), means));
    }

    private static List<Design> designs(Session session, Examples examples) {
        Settings settings = session.settings();
        boolean logarithms = Estimators.scales(examples, true).stream().anyMatch(CostScale::isLogarithmic);
        List<Design> designs = new ArrayList<>();
        for (Predictor predictor : Predictor.values()) {
            if (settings.predictor == null ? isPossible(session, predictor) : predictor == settings.predictor) {
                Design plain = Design.of(predictor, settings);
                for (Design design :
                        logarithms && predictor.isNetwork() ? List.of(plain, plain.onLogarithms()) : List.of(plain)) {
                    if (predictor == Predictor.MLP && settings.weightDecay == null) {
                        designs.add(design.withDecay(STRONG_DECAY));
                    }
                    designs.add(design);
                }
            }
        }
        return designs;
    }

    private static boolean isPossible(Session session, Predictor predictor) {
        return switch (predictor) {
            case AVERAGE -> true;
            case FORECAST -> !session.schema().forecasts().isEmpty();
            case LINEAR, MLP -> !session.schema().features().isEmpty();
        };
    }
}
