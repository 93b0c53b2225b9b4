package org.foresolve.loss;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.foresolve.loss.ReferenceProblem.assertMatches;
import static org.foresolve.loss.ReferenceProblem.numbers;
import static org.foresolve.loss.ReferenceProblem.rows;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.solve.SolutionPool;
import org.foresolve.solve.TrainingSolvers;
import org.foresolve.support.Workers;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Compares with the outputs of PyEPO 2.2.5. */
class ReferenceLossTest {
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("spoPlus", "spo+"),
            Map.entry("pgBackward", "pg warm-up=0"),
            Map.entry("pgCentral", "pg-central warm-up=0"),
            Map.entry("dbb", "dbb"),
            Map.entry("nid", "nid"),
            Map.entry("nce", "nce"),
            Map.entry("contrastiveMap", "cmap"),
            Map.entry("ltrPointwise", "ltr-pointwise"),
            Map.entry("ltrPairwise", "ltr-pairwise margin=0"),
            Map.entry("ltrListwise", "ltr-listwise temperature=1"),
            Map.entry("regularizedFenchelYoung", "rfyl"),
            Map.entry("regularizedLayer", "rfwo"));

    @Test
    void everyDeterministicLossMatchesAloneAndInABatch() {
        for (ReferenceProblem reference : ReferenceProblem.all()) {
            List<JsonNode> methods = reference
                    .json()
                    .get("methods")
                    .valueStream()
                    .filter(method -> NAMES.containsKey(method.get("method").asString()))
                    .toList();
            assertThat(methods).hasSize(22).allSatisfy(method -> check(reference, method));
        }
    }

    @Test
    void neighbourTargetsAndTheirLossMatch() {
        for (ReferenceProblem reference : ReferenceProblem.all()) {
            JsonNode knn = reference.json().get("knn");
            NeighbourTargets targets = neighbourTargets(reference);
            Solver solver = reference.problem().newSolver();
            JsonNode method = reference.json().at("/methods/22");
            for (int i = 0; i < knn.get("costs").size(); i++) {
                double[] costs = targets.costs(i)[0];
                double[] decision = targets.decision(
                        i, blend -> Decision.of(Target.optimum(blend[0], solver).decision()));
                assertMatches(
                        "neighbours",
                        Arrays.stream(targets.neighbours(i)).asDoubleStream().toArray(),
                        numbers(knn.get("neighbours").get(i)));
                assertMatches("costs", costs, reference.costs("/knn/targetCost")[i]);
                assertMatches(
                        "decision", decision, numbers(knn.get("targetSolution").get(i)));
                if (i < method.get("loss").size()) {
                    double[] predicted = reference.costs("/predictedCost")[i];
                    Target target = new Target(costs, decision, new SolutionPool());
                    Toy.Answer answer = Toy.evaluate(new SpoPlus(), reference.problem(), predicted, target);
                    // PyEPO subtracts the mean optimum where we subtract the mean decision's cost, another constant.
                    double constant = Vectors.dot(costs, decision)
                            - reference.sign()
                                    * knn.get("targetObjective").get(i).asDouble();
                    assertMatches(
                            "loss",
                            new double[] {answer.value() + constant},
                            method.get("loss").get(i).asDouble());
                    assertMatches("gradient", answer.gradient(), reference.costs("/methods/22/gradient")[i]);
                }
            }
        }
    }

    private static void check(ReferenceProblem reference, JsonNode method) {
        Problem problem = reference.problem();
        String words = words(method);
        Loss loss = Toy.loss(words, problem, 1);
        try (TrainingSolvers solvers = new TrainingSolvers(1, true, Workers.NONE)) {
            Stream.of(rows(reference.json().get("pool"))).forEach(solvers.pool(problem)::add);
            Batch batch = Toy.batch(problem, solvers, reference.costs("/predictedCost"), reference.costs("/trueCost"));
            loss.differentiate(batch);
            for (int row = 0; row < batch.size(); row++) {
                String what = reference + ", " + words + ", sample " + row;
                double[] gradient = numbers(method.get("gradient").get(row));
                Vectors.scale(gradient, reference.sign());
                Toy.Answer alone = Toy.evaluate(loss, problem, batch.predicted(row), batch.target(row));
                assertMatches(
                        what,
                        new double[] {alone.value()},
                        method.get("loss").get(row).asDouble());
                assertMatches(what, alone.gradient(), gradient);
                assertMatches(what + " in a batch", batch.gradient(row), gradient);
            }
        }
    }

    private static String words(JsonNode method) {
        StringBuilder words =
                new StringBuilder(requireNonNull(NAMES.get(method.get("method").asString())));
        method.get("params").forEachEntry((key, value) -> words.append(" " + key + "=" + value.asString()));
        return words.toString().replace("taskLoss", "task-loss").replace("halfSquared", "squared");
    }

    private static NeighbourTargets neighbourTargets(ReferenceProblem reference) {
        JsonNode knn = reference.json().get("knn");
        return new NeighbourTargets(
                NeighbourTargetsTest.floats(rows(knn.get("features"))),
                Stream.of(reference.costs("/knn/costs"))
                        .map(costs -> new double[][] {costs})
                        .toList(),
                knn.get("k").asInt(),
                knn.get("selfWeight").asDouble(),
                Workers.NONE);
    }
}
