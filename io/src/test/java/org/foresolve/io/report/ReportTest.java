package org.foresolve.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Option;
import org.foresolve.decide.Request;
import org.foresolve.model.Model;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.Problem;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.problem.select.Select;
import org.foresolve.support.InputException;
import org.foresolve.support.Randomness;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Objective[] TWO = {Objective.min("price"), Objective.min("co2")};

    private static List<String> names(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }

    private static Dataset known(Problem problem, int instances) {
        Randomness random = new Randomness(1);
        double[][][] costs = new double[instances][2][];
        for (double[][] instance : costs) {
            Arrays.setAll(
                    instance, objective -> random.doubles(problem.size(), 1, 2).toArray());
        }
        return Dataset.of(Task.of(problem, TWO), new double[instances][1], costs);
    }

    /** Returns a made-up front, whose points lie on a line. */
    private static Front frontOf(List<Decision> decisions) {
        double[][] points = new double[decisions.size()][];
        Arrays.setAll(points, i -> new double[] {i, points.length - i});
        return new Front(points, decisions, true);
    }

    private static String page(Problem problem, List<Decision> decisions) {
        return Report.of(known(problem, 1), List.of(frontOf(decisions))).html();
    }

    private static int bytes(String html) {
        return html.getBytes(UTF_8).length;
    }

    @Test
    void aHundredThousandOffersBecomeAnEvenSampleThatSaysSo() {
        Dataset history = known(new Select(names("slot", 48), 12), 20);
        Model model = new Trainer(Settings.defaults().withMethod("average")).train(history);
        List<Option> options = model.decide(Request.DEFAULT, history.get(0)).options();
        OfferSample sample = new OfferSample(model, Request.DEFAULT);

        for (int i = 0; i < 100_000; i++) {
            sample.add(history.get(0), new Offer(Integer.toString(i), options, null));
        }

        assertThat(sample.within(Page.ROOM))
                .extracting(exhibit -> Integer.parseInt(exhibit.offer().instance()))
                .isEqualTo(IntStream.iterate(0, i -> i < 100_000, i -> i + 128)
                        .boxed()
                        .toList());
        String html = Report.of(sample).html();
        assertThat(html.contains("sample of 782 of the 100000 instances")).isTrue();
        assertThat(bytes(html)).isLessThan(5_000_000);
    }

    @Test
    void aHugeFrontKeepsItsEndsAndItsNumbering() {
        Dataset known = known(new Select(names("slot", 4), 1), 1);
        Front front = frontOf(Collections.nCopies(100_000, Decision.choosing(0)));

        Exhibit exhibit =
                OfferSample.ofFronts(known, List.of(front)).within(Page.ROOM).get(0);

        assertThat(exhibit.total()).isEqualTo(100_000);
        assertThat(exhibit.ranks()).hasSize(Exhibit.MOST_POINTS).startsWith(0).endsWith(99_999);
        assertThat(exhibit.offer().options())
                .extracting(option -> (int) option.objectives()[0])
                .isEqualTo(exhibit.ranks());
    }

    @Test
    void longNamesAndHugeDecisionsStillFit() {
        int size = 60_000;
        Problem problem = new Select(names("é".repeat(100), size), size);

        String html =
                page(problem, List.of(Decision.choosing(IntStream.range(0, size).toArray())));

        assertThat(bytes(html)).isBetween(1_000_000, 5_000_000);
    }

    @Test
    void ofALargeGraphOnlyWhatLiesNearTheRoutesIsDrawn() {
        int side = 230;
        int[] cells = IntStream.range(0, side * (side - 1)).toArray();
        int[] tails = IntStream.concat(IntStream.of(cells), IntStream.of(cells)).toArray();
        int[] heads = IntStream.range(0, tails.length)
                .map(arc -> tails[arc] + (arc < cells.length ? 1 : side))
                .toArray();
        Problem problem = new ShortestPath(Graph.numbered(tails, heads), "0", "200");

        String html =
                page(problem, List.of(Decision.choosing(IntStream.range(0, 200).toArray())));

        assertThat(problem.size()).isGreaterThan(100_000);
        assertThat(bytes(html)).isLessThan(600_000);
    }

    @Test
    void aPageForbidsRequestsAndCreditsItsChartLibrary() {
        String html = page(new Select(names("slot", 4), 1), List.of(Decision.choosing(0)));

        assertThat(List.of("default-src 'none'", "Copyright 2010-2023 Mike Bostock", "Permission to use, copy"))
                .allMatch(html::contains);
    }

    @Test
    void frontsMustMatchTheInstances() {
        assertThatThrownBy(() -> Report.of(known(new Select(names("slot", 4), 1), 2), List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("one front for each instance");
    }
}
