package org.foresolve.train;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.foresolve.pareto.Decision;

/** The preferences that one network is trained for, and the decisions that it is to make for them. */
sealed interface Aims {
    /** Returns how many times each instance comes up in an epoch. */
    int draws();

    /** Writes the preference for one showing of an instance, and returns the decision to aim for. */
    Decision aim(int instance, RandomGenerator random, double[] preference);

    /** Returns every decision that may be aimed for on an instance. */
    List<Decision> candidates(int instance);

    /** Returns the preferences on which the network is validated. */
    List<double[]> examined();

    /** An expert's aims: one preference, and a target for each instance. */
    record Fixed(double[] served, List<Decision[]> targets, Decision[] own) implements Aims {
        /** Takes each instance's targets for all experts. */
        static Fixed of(double[] served, List<Decision[]> targets, int expert) {
            // Equal targets become one object, which then stays in the processor's cache.
            Map<Decision, Decision> distinct = new HashMap<>();
            Decision[] own = new Decision[targets.size()];
            for (int i = 0; i < own.length; i++) {
                own[i] = distinct.computeIfAbsent(targets.get(i)[expert], Function.identity());
            }
            return new Fixed(served, targets, own);
        }

        @Override
        public int draws() {
            return 1;
        }

        @Override
        public Decision aim(int instance, RandomGenerator random, double[] preference) {
            System.arraycopy(served, 0, preference, 0, served.length);
            return own[instance];
        }

        @Override
        public List<Decision> candidates(int instance) {
            return Arrays.asList(targets.get(instance));
        }

        @Override
        public List<double[]> examined() {
            return List.of(served);
        }
    }

    /** A conditioned network's aims: preferences from the whole simplex, with their targets on each front. */
    record Drawn(List<Benefits> fronts, List<double[]> examined) implements Aims {
        private static final int DRAWS = 3;

        /** The ends of a front count most for hypervolume, and uniform draws would never ask for them. */
        private static final double SHARE_OF_CORNERS = 0.3;

        @Override
        public int draws() {
            return DRAWS;
        }

        @Override
        public Decision aim(int instance, RandomGenerator random, double[] preference) {
            int corner = random.nextDouble() < SHARE_OF_CORNERS ? random.nextInt(preference.length) : -1;
            double sum = 0;
            for (int objective = 0; objective < preference.length; objective++) {
                preference[objective] = corner < 0 ? random.nextExponential() : corner == objective ? 1 : 0;
                sum += preference[objective];
            }
            for (int objective = 0; objective < preference.length; objective++) {
                preference[objective] /= sum;
            }
            return fronts.get(instance).closestTo(preference);
        }

        @Override
        public List<Decision> candidates(int instance) {
            return fronts.get(instance).decisions();
        }
    }
}
