package org.foresolve.milp.engine;

/** A model in the form that one native solver takes. It is immutable, so threads may share it. */
public interface Engine {
    /** Overwrites {@code decision} if the outcome has one. The costs may be of any finite size. */
    Outcome minimize(double[] costs, double[] decision, double gap, double seconds);
}
