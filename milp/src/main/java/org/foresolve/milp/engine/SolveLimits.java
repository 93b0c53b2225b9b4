package org.foresolve.milp.engine;

import java.lang.System.Logger.Level;
import java.util.concurrent.atomic.AtomicLong;
import org.foresolve.io.problem.Section;
import org.foresolve.problem.FrontBudget;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/** When one solve may stop short of a proven optimum. It counts the solves that run out of time, to report them. */
public final class SolveLimits {
    public static final String GAP = "gap";
    public static final String TIME_LIMIT = "time-limit";
    public static final SolveLimits NONE = new SolveLimits(0, Double.POSITIVE_INFINITY);

    private final double gap;
    private final double seconds;
    private final AtomicLong overruns = new AtomicLong();

    /** Takes the share by which a decision may cost more than the optimum, and the time for each solve. */
    public SolveLimits(double gap, double seconds) {
        if (!(gap >= 0 && gap < 1)) {
            throw new InputException("The gap is " + gap + ". Give a share from 0 to below 1, such as 0.01 for 1%.");
        }
        if (!(seconds > 0)) {
            throw new InputException("The time-limit is " + seconds + ". Give a number of seconds above 0.");
        }
        this.gap = gap;
        this.seconds = seconds;
    }

    /** Reads the keys {@value #GAP} and {@value #TIME_LIMIT}, which are both optional. */
    public static SolveLimits read(Section section) {
        double gap = section.has(GAP) ? section.number(GAP) : NONE.gap;
        double seconds = section.has(TIME_LIMIT) ? section.number(TIME_LIMIT) : NONE.seconds;
        try {
            return new SolveLimits(gap, seconds);
        } catch (InputException e) {
            throw e.at(section.place());
        }
    }

    public static SolveLimits from(Fields fields) {
        return new SolveLimits(fields.number(GAP), fields.number(TIME_LIMIT));
    }

    public Fields toFields() {
        return new Fields().put(GAP, gap).put(TIME_LIMIT, seconds);
    }

    /** Solves within these limits, and returns false if there is no optimum. */
    public boolean solve(Engine engine, double[] costs, double[] decision) {
        return reported(engine.minimize(costs, decision, gap, seconds)).hasDecision();
    }

    /** Does the same within what a front's search has left of its own time. */
    public Outcome solve(Engine engine, double[] costs, double[] decision, FrontBudget budget) {
        return reported(engine.minimize(costs, decision, gap, secondsWithin(budget)), budget);
    }

    /** Returns whether a solve with this outcome has found a true optimum. */
    public boolean proves(Outcome outcome) {
        return gap == 0 && outcome == Outcome.OPTIMAL;
    }

    double gap() {
        return gap;
    }

    // The margin ensures that a solver which stops for the front's sake finds the front's time to be up.
    double secondsWithin(FrontBudget budget) {
        budget.checkTime();
        return Math.min(seconds, budget.timeLeft().toSeconds() * 1.1 + 2);
    }

    Outcome reported(Outcome outcome, FrontBudget budget) {
        if (outcome == Outcome.UNPROVEN || outcome == Outcome.UNDECIDED) {
            budget.checkTime();
        }
        return reported(outcome);
    }

    private Outcome reported(Outcome outcome) {
        if (outcome == Outcome.UNDECIDED) {
            throw new InputException("The solver found no feasible decision within the time-limit of " + seconds
                    + " seconds. Raise it.");
        }
        if (outcome == Outcome.UNPROVEN) {
            warn(overruns.incrementAndGet());
        }
        return outcome;
    }

    // Training solves thousands of times, so only the 1st, 10th, 100th and so on are reported.
    private void warn(long count) {
        if (Math.log10((double) count) % 1 == 0) {
            System.getLogger("org.foresolve")
                    .log(
                            Level.WARNING,
                            (count == 1 ? "A solve has" : count + " solves have") + " hit the time-limit of " + seconds
                                    + " seconds. The best decision found by then is used, and may not be optimal.");
        }
    }
}
