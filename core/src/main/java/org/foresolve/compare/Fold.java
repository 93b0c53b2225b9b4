package org.foresolve.compare;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;

/**
 * One split of a comparison.
 *
 * @param history what is learned from
 * @param test what is scored
 */
public record Fold(Dataset history, Dataset test) {
    /**
     * Cuts the last share of the instances into consecutive tests. Each is learned for from all that came before it.
     */
    public static List<Fold> inTimeOrder(Dataset data, double testShare, int folds) {
        if (!(testShare > 0 && testShare < 1)) {
            throw new InputException("The test share must be between 0 and 1, such as 0.2, but is " + testShare + ".");
        }
        int tested = (int) Math.round(testShare * data.size());
        if (folds < 1 || tested < folds || tested == data.size()) {
            throw new InputException(
                    "A share of " + testShare + " of " + Figures.count(data.size(), "instance") + " cannot be cut into "
                            + Figures.count(folds, "fold") + " with something to learn from and to score.");
        }
        List<Fold> cut = new ArrayList<>();
        for (long fold = 0; fold < folds; fold++) {
            int from = data.size() - tested + (int) (fold * tested / folds);
            int to = data.size() - tested + (int) ((fold + 1) * tested / folds);
            cut.add(new Fold(data.slice(0, from), data.slice(from, to)));
        }
        return cut;
    }
}
