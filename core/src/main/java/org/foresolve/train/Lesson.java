package org.foresolve.train;

import org.foresolve.predict.ForwardPass;
import org.foresolve.predict.Optimizer;
import org.foresolve.support.Fields;
import org.foresolve.support.Workers;

/** What one network is taught: it turns the network's outputs into their gradients. For one thread at a time. */
interface Lesson extends Workers.Tool {
    /** Returns how many examples an epoch has. */
    int examples();

    /** Loads an example into a slot. Slots are filled in order from 0. */
    void present(int example, int slot, ForwardPass forward);

    /** Writes the gradients of the first slots' losses, times a factor, once the network has run. */
    void correct(int slots, double factor, Optimizer optimizer);

    /** Looks at how a network does on the validation examples, in whatever way its course's score needs. */
    void examine(ForwardPass network);

    /** Returns what has been adapted so far, so that training can be resumed. */
    default Fields state() {
        return new Fields();
    }

    default void restore(Fields state) {}

    @Override
    default void close() {}
}
