package org.foresolve.problem.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssignmentTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void equalsBruteForce(int objectives) {
        Random random = new Random(objectives);
        for (int trial = 0; trial < 400; trial++) {
            Case drawn = Case.draw(random);
            List<Decision> all = drawn.all();
            if (all.isEmpty()) {
                assertThatThrownBy(drawn::problem).hasMessageStartingWith("No assignment gives every");
                continue;
            }
            Problem problem = Assignment.from(drawn.problem().toFields());
            double[][] whole = wholeCosts(random, objectives, problem.size());
            double[][] expected = Front.ofTotals(whole, all, true).points();
            double[][] costs = inOtherUnits(random, whole);
            Front front = problem.newFrontSolver(FrontLimits.DEFAULT).front(costs);
            assertThat(front.exact()).isTrue();
            assertThat(new HashSet<>(all).containsAll(front.decisions())).isTrue();
            assertThat(front.size()).isEqualTo(expected.length);
            assertThat(Front.ofTotals(whole, front.decisions(), true).points()).isDeepEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kirlik-p3-n5-i1", "kirlik-p3-n10-i1", "kirlik-p3-n15-i1"})
    void reproducesPublishedFronts(String name) {
        List<Map<String, String>> pairs = SharedData.rows("assignment/" + name + "/costs.csv");
        double[][] costs = new double[3][];
        Arrays.setAll(
                costs,
                objective -> column(pairs, "cost" + (objective + 1)).stream()
                        .mapToDouble(Double::parseDouble)
                        .toArray());
        double[][] expected = SharedData.rows("assignment/" + name + "/front.csv").stream()
                .map(row ->
                        row.values().stream().mapToDouble(Double::parseDouble).toArray())
                .sorted(Arrays::compare)
                .toArray(double[][]::new);
        Problem problem = new Assignment(column(pairs, "agent"), column(pairs, "task"));
        assertThat(problem.newFrontSolver(FrontLimits.DEFAULT).front(costs).points())
                .isDeepEqualTo(expected);
    }

    @Test
    void epsilonKeepsItsFactorWithFewerPoints() {
        Random random = new Random(5);
        Problem problem = Assignment.complete(names("a", 8), names("t", 9));
        for (int trial = 0; trial < 30; trial++) {
            double[][] costs = new double[2 + trial % 2][];
            Arrays.setAll(
                    costs,
                    objective -> random.ints(72, 1, 99)
                            .mapToDouble(cost -> objective == 1 ? -cost : cost)
                            .toArray());
            double[][] scaled = inOtherUnits(random, costs);
            Front exact = problem.newFrontSolver(FrontLimits.DEFAULT).front(scaled);
            Front coarse = problem.newFrontSolver(new FrontLimits(1000, Duration.ofMinutes(1), 0.1))
                    .front(scaled);
            assertThat(coarse.exact()).isFalse();
            assertThat(coarse.size()).isLessThan(exact.size());
            for (double[] point : exact.points()) {
                double[] bound = Arrays.stream(point)
                        .map(value -> value + 0.1000001 * Math.abs(value))
                        .toArray();
                assertThat(Arrays.asList(coarse.points())).anyMatch(found -> Dominance.covers(found, bound));
            }
        }
    }

    @Test
    void refusesAFrontPastItsLimits() {
        Problem problem = Assignment.complete(names("a", 30), names("t", 30));
        Random random = new Random(1);
        double[][] costs = new double[3][];
        Arrays.setAll(costs, objective -> random.doubles(900).toArray());
        assertThatThrownBy(() -> problem.newFrontSolver(new FrontLimits(1500, Duration.ofMinutes(1), 0))
                        .front(costs))
                .isInstanceOf(FrontTooLargeException.class);
        assertThatThrownBy(() -> problem.newFrontSolver(new FrontLimits(100_000, Duration.ofNanos(1), 0))
                        .front(costs))
                .hasMessageContaining("seconds");
    }

    @Test
    void breaksTiesWithoutMemory() {
        Solver solver = Assignment.complete(names("a", 2), names("t", 2)).newSolver();
        double[] decision = new double[4];
        solver.minimize(new double[] {5, 1, 1, 5}, decision);
        assertThat(decision).containsExactly(0, 1, 1, 0);
        solver.minimize(new double[4], decision);
        assertThat(decision).containsExactly(1, 0, 0, 1);
    }

    @Test
    void namesTheGroupThatCannotBeServed() {
        assertThatThrownBy(() -> new Assignment(List.of("a", "b", "c", "c"), List.of("x", "x", "y", "z")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("agents a, b can only take task x");
        Problem problem = new Assignment(List.of("a", "b", "c"), List.of("x", "x", "y"));
        assertThatThrownBy(() -> problem.without(BitSet.valueOf(new long[] {0b100})))
                .hasMessageContaining("task y has no available pair");
    }

    /** Draws few or many levels, either sign, and at times a huge penalty. */
    private static double[][] wholeCosts(Random random, int objectives, int size) {
        int levels = new int[] {1, 2, 4, 20, 1000}[random.nextInt(5)];
        int least = -random.nextInt(levels);
        double[][] costs = new double[objectives][];
        Arrays.setAll(
                costs,
                objective -> random.ints(size, least, least + levels)
                        .asDoubleStream()
                        .toArray());
        costs[0][random.nextInt(size)] += random.nextInt(4) == 0 ? 1e9 : 0;
        return costs;
    }

    private static double[][] inOtherUnits(Random random, double[][] costs) {
        double[][] scaled = new double[costs.length][];
        for (int objective = 0; objective < costs.length; objective++) {
            double unit = new double[] {1, 0.1, 250, Math.PI * 1e-9}[random.nextInt(4)];
            scaled[objective] =
                    Arrays.stream(costs[objective]).map(cost -> cost * unit).toArray();
        }
        return scaled;
    }

    private static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }

    private static List<String> column(List<Map<String, String>> rows, String name) {
        return rows.stream().map(row -> row.getOrDefault(name, "")).toList();
    }

    private record Case(List<String> agents, List<String> tasks, BitSet unavailable) {
        static Case draw(Random random) {
            Case drawn = new Case(new ArrayList<>(), new ArrayList<>(), new BitSet());
            double density = random.nextBoolean() ? 1 : 0.5;
            int agents = 1 + random.nextInt(6);
            for (String task : names("t", random.nextBoolean() ? agents : 1 + random.nextInt(7))) {
                for (String agent : names("a", agents)) {
                    if (drawn.agents.isEmpty() || random.nextDouble() < density) {
                        drawn.unavailable.set(drawn.agents.size(), random.nextInt(10) == 0);
                        drawn.agents.add(agent);
                        drawn.tasks.add(task);
                    }
                }
            }
            return drawn;
        }

        Assignment problem() {
            return new Assignment(agents, tasks).without(unavailable);
        }

        List<Decision> all() {
            List<Decision> all = new ArrayList<>();
            extend(new int[Math.min(Set.copyOf(agents).size(), Set.copyOf(tasks).size())], 0, new HashSet<>(), all);
            return all;
        }

        private void extend(int[] chosen, int count, Set<String> busy, List<Decision> all) {
            if (count == chosen.length) {
                all.add(Decision.choosing(chosen));
                return;
            }
            for (int pair = count == 0 ? 0 : chosen[count - 1] + 1; pair < agents.size(); pair++) {
                List<String> ends = List.of(agents.get(pair), tasks.get(pair));
                if (!unavailable.get(pair) && Collections.disjoint(busy, ends)) {
                    chosen[count] = pair;
                    busy.addAll(ends);
                    extend(chosen, count + 1, busy, all);
                    ends.forEach(busy::remove);
                }
            }
        }
    }
}
