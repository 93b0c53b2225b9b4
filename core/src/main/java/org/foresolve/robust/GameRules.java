package org.foresolve.robust;

/** What a problem with one objective supplies if that objective is not the product of labels and decision. */
public interface GameRules {
    Game newGame(Ball ball);

    /** Returns whether the structure shows that this adversary costs every decision the same. */
    default boolean exposesAllAlike(Ball ball) {
        return false;
    }
}
