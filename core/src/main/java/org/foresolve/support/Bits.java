package org.foresolve.support;

import java.util.BitSet;

/** What {@link BitSet} lacks, or offers only through streams, which are slow to start. */
public final class Bits {
    private Bits() {}

    public static BitSet of(int... members) {
        BitSet set = new BitSet();
        for (int member : members) {
            set.set(member);
        }
        return set;
    }

    /** Returns the members in ascending order. */
    public static int[] toArray(BitSet set) {
        int[] members = new int[set.cardinality()];
        for (int i = 0, member = -1; i < members.length; i++) {
            member = set.nextSetBit(member + 1);
            members[i] = member;
        }
        return members;
    }

    /** Returns the numbers below {@code size} that are in either set. */
    public static BitSet union(BitSet set, BitSet other, int size) {
        BitSet union = set.get(0, size);
        union.or(other.get(0, size));
        return union;
    }

    /** Returns the numbers below {@code size} that are not in the set. */
    public static BitSet complement(BitSet set, int size) {
        BitSet complement = set.get(0, size);
        complement.flip(0, size);
        return complement;
    }
}
