package org.foresolve.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.foresolve.data.Dataset;
import org.foresolve.problem.Problem;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.support.Randomness;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;

/**
 * The studies of Dhakal and Lachner's ParetoSPO paper. Objectives come in pairs that conflict: one rises and one falls
 * with the same random mix of five features. The paper has one pair.
 */
final class PaperStudies {
    private static final int FEATURES = 5;
    private static final int GRID_SIDE = 5;
    private static final int ITEMS = 32;
    private static final double CAPACITY = 20;
    private static final double KNAPSACK_GAIN = 5;

    private PaperStudies() {}

    static Sample grid(Knobs knobs) {
        int side = knobs.sizeOr(GRID_SIDE);
        List<String> from = new ArrayList<>();
        List<String> to = new ArrayList<>();
        StringBuilder arcs = new StringBuilder("from,to\n");
        StringBuilder nodes = new StringBuilder("node,x,y\n");
        for (int node = 0; node < side * side; node++) {
            nodes.append("n" + node + "," + node % side + "," + (side - 1 - node / side) + "\n");
            for (int next : new int[] {node % side + 1 < side ? node + 1 : -1, node + side}) {
                if (next > 0 && next < side * side) {
                    from.add("n" + node);
                    to.add("n" + next);
                    arcs.append("n" + node + ",n" + next + "\n");
                }
            }
        }
        String target = "n" + (side * side - 1);
        Task task = task(
                new ShortestPath(Graph.of(from, to), "n0", target), knobs, false, Tradeoffs.Reference.DOUBLE_NADIR);
        String problem =
                "  type: shortest-path\n  arcs: arcs.csv\n  nodes: nodes.csv\n  source: n0\n  target: " + target;
        return new Sample(
                draw(task, 1, knobs),
                problemFile(problem, task),
                Map.of("arcs.csv", arcs.toString(), "nodes.csv", nodes.toString()));
    }

    static Sample knapsack(Knobs knobs) {
        int count = knobs.sizeOr(ITEMS);
        Randomness random = new Randomness(Randomness.derive(knobs.seed(), 0));
        List<String> names = new ArrayList<>();
        double[][] weights = new double[2][count];
        StringBuilder items = new StringBuilder("item,weight,volume\n");
        for (int item = 0; item < count; item++) {
            names.add("i" + item);
            weights[0][item] = random.nextInt(300, 800) / 100.0;
            weights[1][item] = random.nextInt(300, 800) / 100.0;
            items.append("i" + item + "," + weights[0][item] + "," + weights[1][item] + "\n");
        }
        double capacity = Math.max(CAPACITY, Math.rint(CAPACITY * count / ITEMS));
        Problem knapsack = new Knapsack(names, List.of("weight", "volume"), weights, new double[] {capacity, capacity});
        Task task = task(knapsack, knobs, true, Tradeoffs.Reference.ORIGIN);
        String problem = "  type: knapsack\n  items: items.csv\n  capacities: {weight: " + (int) capacity + ", volume: "
                + (int) capacity + "}";
        return new Sample(
                draw(task, KNAPSACK_GAIN, knobs), problemFile(problem, task), Map.of("items.csv", items.toString()));
    }

    private static Task task(Problem problem, Knobs knobs, boolean maximized, Tradeoffs.Reference reference) {
        List<Objective> objectives = new ArrayList<>();
        for (int objective = 1; objective <= knobs.objectives(); objective++) {
            objectives.add(new Objective((maximized ? "value" : "cost") + objective, maximized));
        }
        int preferences = Math.max(Tradeoffs.DEFAULT.count(), knobs.objectives() + 1);
        return new Task(
                problem,
                objectives,
                new Tradeoffs(preferences, List.of(), Tradeoffs.Scale.NONE, reference, new double[0]),
                null);
    }

    private static String problemFile(String problem, Task task) {
        StringBuilder text = new StringBuilder("problem:\n" + problem + "\nobjectives:\n");
        for (Objective objective : task.objectives()) {
            text.append(
                    "  - {name: " + objective.name() + ", sense: " + (objective.maximized() ? "max" : "min") + "}\n");
        }
        Tradeoffs tradeoffs = task.tradeoffs();
        return text + "tradeoffs:\n  preferences: " + tradeoffs.count() + "\n  scale: " + tradeoffs.scale()
                + "\n  reference: " + tradeoffs.reference() + "\n";
    }

    static Dataset draw(Task task, double gain, Knobs knobs) {
        Randomness random = new Randomness(Randomness.derive(knobs.seed(), 1));
        int variables = task.problem().size();
        boolean[][][] mixes = new boolean[(knobs.objectives() + 1) / 2][variables][FEATURES];
        for (boolean[][] ofPair : mixes) {
            for (boolean[] mix : ofPair) {
                for (int feature = 0; feature < FEATURES; feature++) {
                    mix[feature] = random.nextBoolean();
                }
            }
        }
        double[][] features = new double[knobs.instances()][FEATURES];
        double[][][] outcomes = new double[knobs.instances()][knobs.objectives()][variables];
        for (int i = 0; i < features.length; i++) {
            Arrays.setAll(features[i], feature -> random.nextGaussian());
            for (int objective = 0; objective < knobs.objectives(); objective++) {
                for (int variable = 0; variable < variables; variable++) {
                    double mixed = mix(mixes[objective / 2][variable], features[i]);
                    double signal = objective % 2 == 0
                            ? gain * Math.pow((mixed + 3) / 3.5, knobs.degree())
                            : Math.pow((5 - mixed) / 5, knobs.degree());
                    outcomes[i][objective][variable] = (signal + 1) * knobs.factor(random);
                }
            }
        }
        return Dataset.of(task, features, outcomes);
    }

    private static double mix(boolean[] taken, double[] features) {
        double sum = 0;
        for (int feature = 0; feature < FEATURES; feature++) {
            sum += taken[feature] ? features[feature] : 0;
        }
        return sum / Math.sqrt(FEATURES);
    }
}
