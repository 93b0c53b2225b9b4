package org.foresolve.nonlinear;

import java.util.List;
import org.foresolve.support.InputException;

/** Checks the numbers that define a problem. */
final class Amounts {
    private Amounts() {}

    /** Returns a copy of one amount for each name. */
    static double[] onePer(List<String> names, String what, double[] amounts) {
        if (names.isEmpty() || amounts.length != names.size()) {
            throw new InputException("There must be one " + what + " for each of at least one variable, but there are "
                    + amounts.length + " for " + names.size() + ".");
        }
        for (int index = 0; index < amounts.length; index++) {
            if (!isAmount(amounts[index])) {
                throw refusal(what + " of '" + names.get(index) + "'", amounts[index]);
            }
        }
        return amounts.clone();
    }

    static double checked(String what, double amount) {
        if (!isAmount(amount)) {
            throw refusal(what, amount);
        }
        return amount;
    }

    private static boolean isAmount(double amount) {
        return amount >= 0 && Double.isFinite(amount);
    }

    private static InputException refusal(String what, double amount) {
        return new InputException("The " + what + " is " + amount + ". Give a finite number of 0 or more.");
    }
}
