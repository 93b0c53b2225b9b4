package org.foresolve.decide;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.problem.Problem;
import org.foresolve.score.ReferencePoint;
import org.foresolve.solve.Oracle;
import org.foresolve.support.Workers;
import org.foresolve.task.Preferences;
import org.foresolve.task.Weighing;

/**
 * Chooses a few options together, for the best expected hypervolume over an instance's cost scenarios. For one thread.
 *
 * <p>Candidates are the predicted front and the scenarios' weighted-sum optima. Once some are chosen, each is solved
 * again for the scenarios and directions that it serves, much as k-means moves a centre.
 */
final class Hedge implements Workers.Tool {
    private static final int MOST_FRONT_POINTS = 100;

    private static final int SLOW_SCENARIO_SOLVES = 8;
    private static final int REFINEMENTS = 3;

    private final Oracle oracle = new Oracle(null, new FrontLimits(MOST_FRONT_POINTS, FrontLimits.DEFAULT.time(), 0));
    private final Weighing weighing;
    private final ReferencePoint reference;
    private final Rays rays;
    private final int count;
    private final List<double[]> preferences;

    Hedge(Policy policy, int count) {
        this.count = count;
        int objectives = policy.schema().objectives();
        weighing = policy.weighing();
        reference = new ReferencePoint(policy.task(), policy.extent());
        rays = new Rays(objectives, policy.residuals().count());
        preferences = Preferences.spread(objectives, 4 * objectives - 1);
    }

    /** Returns the options, which may include some of the suggested decisions. */
    List<Prospect> choose(Outlook outlook, Collection<Decision> suggested) {
        Set<Decision> known = new LinkedHashSet<>(suggested);
        addPredictedFront(outlook, known);
        addScenarioOptima(outlook, known);
        List<Prospect> prospects = new ArrayList<>();
        for (Decision decision : known) {
            prospects.add(outlook.prospect(decision));
        }
        Reach reach = new Reach(rays, prospects, reference, outlook.scenarios());
        Cover cover = new Cover(reach.ofFirst());
        cover.fill(count);
        cover.swap(0);
        int rounds = !outlook.isLinear() ? 0 : outlook.problem().isSlow() ? 1 : REFINEMENTS;
        for (boolean improved = true; improved && rounds > 0; rounds--) {
            int firstNew = prospects.size();
            for (int place = 0; place < cover.chosen().size(); place++) {
                int held = cover.chosen().get(place);
                double[][] slopes = reach.slopes(prospects.get(held), cover.reach(held), cover.rivals(place));
                Decision moved = oracle.solve(outlook.problem(), outlook.blend(slopes));
                if (known.add(moved)) {
                    prospects.add(outlook.prospect(moved));
                    cover.add(reach.of(prospects.get(prospects.size() - 1)));
                }
            }
            improved = prospects.size() > firstNew && cover.swap(firstNew);
        }
        List<Prospect> options = new ArrayList<>();
        for (int candidate : cover.chosen()) {
            options.add(prospects.get(candidate));
        }
        return options;
    }

    private void addPredictedFront(Outlook outlook, Set<Decision> known) {
        Problem problem = outlook.problem();
        if (!problem.isSlow() && outlook.objectives() > 1) {
            try {
                known.addAll(oracle.predictedFront(problem, outlook.estimate()).decisions());
            } catch (FrontTooLargeException tooLarge) {
                // So dense a front is served well by its weighted-sum optima.
            }
        }
        for (double[] preference : preferences) {
            known.add(oracle.best(problem, outlook.estimate(), weighing.weights(preference)));
        }
    }

    private void addScenarioOptima(Outlook outlook, Set<Decision> known) {
        // Even the rarest scenario is solved, as an option that escapes a rare disaster is often worth its place.
        int solves = Math.max(2 * count, outlook.problem().isSlow() ? SLOW_SCENARIO_SOLVES : outlook.scenarios());
        for (int solve = 0; solve < solves; solve++) {
            double[][] costs = outlook.scenario(outlook.scenarios() - 1 - solve % outlook.scenarios());
            double[] preference = preferences.get(solve % preferences.size());
            known.add(oracle.best(outlook.problem(), costs, weighing.weights(preference)));
        }
    }

    @Override
    public void close() {
        oracle.close();
    }
}
