package org.foresolve.support;

import java.util.random.RandomGenerator;

/**
 * A small generator (SplitMix64; Steele, Lea and Flood, 2014) that can be moved to the stream of any step of any job.
 * A result then depends on the seed alone, and not on threads or on where a run was resumed.
 */
public final class Randomness implements RandomGenerator {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public Randomness(long seed) {
        state = mix(seed);
    }

    /** Returns the seed of a numbered part of a job. */
    public static long derive(long seed, long part) {
        return mix(mix(seed) + GOLDEN_GAMMA * (part + 1));
    }

    /** Starts again as a new generator with this seed would. */
    public void reseed(long seed) {
        state = mix(seed);
    }

    @Override
    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** Puts the values in a uniformly random order. */
    public void shuffle(int[] values) {
        for (int last = values.length - 1; last > 0; last--) {
            int other = (int) (((nextLong() >>> 32) * (last + 1)) >>> 32);
            int moved = values[last];
            values[last] = values[other];
            values[other] = moved;
        }
    }

    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
