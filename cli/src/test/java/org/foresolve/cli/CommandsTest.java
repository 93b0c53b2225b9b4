package org.foresolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    private static final Path DEPOT = Path.of(System.getProperty("foresolve.root"), "examples", "depot");
    private static final Path PROBLEM = DEPOT.resolve("problem.yaml");
    private static final Path HISTORY = DEPOT.resolve("history.csv");
    private static final Path NEW = DEPOT.resolve("new.csv");

    @TempDir
    static Path folder;

    private static Path model;

    @BeforeAll
    static void train() {
        model = folder.resolve("depot.model");
        Run.output("train", PROBLEM, HISTORY, "-o", model, "--epochs", 10);
    }

    private static Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void offersEachNewDayFiveOptionsAlongTheTradeOff() {
        List<String> lines =
                Run.output("decide", model, NEW, "--format", "jsonl").lines().toList();

        assertThat(lines).hasSize(30);
        assertThat(lines.get(0)).startsWith("{\"instance\":\"2026-08-29\",\"options\":[{\"decision\":{");
        for (String line : lines) {
            assertThat(Run.numbers(line, "objectives\":\\{\"price")).hasSize(5).isSorted();
            assertThat(Run.numbers(line, "\\d+")).hasSize(5 * 8).containsOnly(1.0);
        }
    }

    @Test
    void scoresTheModelBesideTheAverage() {
        List<Double> regrets = Run.numbers(
                Run.output("evaluate", model, DEPOT.resolve("later.csv"), "--format", "json"), "hypervolumeRegret");
        assertThat(regrets.get(0)).isPositive().isLessThan(0.7 * regrets.get(1));
    }

    @Test
    void decidesTheSameForADayAloneWithItsColumnsSwapped() throws IOException {
        String swapped = Files.readAllLines(NEW).stream()
                .limit(25)
                .map(line -> line.replaceFirst("([^,]*),([^,]*)$", "$2,$1"))
                .collect(Collectors.joining("\n"));
        assertThat(Run.output("decide", model, NEW))
                .startsWith(Run.output("decide", model, write("swapped.csv", swapped)));
    }

    @Test
    void writesTheSameInAnyLocale() {
        String usual = Run.output("decide", model, NEW, "--format", "table");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(Run.output("decide", model, NEW, "--format", "TABLE")).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void printsAnExactFrontInWhichNamesStayText() throws IOException {
        write("items.csv", "item,a,b\n=cmd,-1,4\n@x,3,3\n-y,4,1\nz,5,5\n");
        Path problem = write(
                "own.yaml",
                "problem: {type: select, count: 1, items: items.csv}\nobjectives: [{name: a, sense: min}, {name: b, sense: min}]");

        assertThat(Run.output("front", problem))
                .isEqualTo(
                        "instance,option,a,b,exact,decision\n1,1,-1,4,true,'=cmd\n1,2,3,3,true,'@x\n1,3,4,1,true,'-y\n");
    }

    @Test
    void showsARouteInTheOrderOfTravel() throws IOException {
        write("arcs.csv", "from,to,time\nb,c,1\nc,d,1\na,b,1\na,d,9\n");
        Path problem = write(
                "route.yaml",
                "problem: {type: shortest-path, arcs: arcs.csv, source: a, target: d}\nobjectives: [{name: time}]");

        assertThat(Run.output("front", problem, "--format", "table")).contains("a>b, b>c, c>d");
    }

    @Test
    void printsOneBareHypervolume() throws IOException {
        Path points = write("points.csv", "a,b\n1,3\n2,2\n3,1\n");
        assertThat(Run.output("hypervolume", points, "--reference", "10,10")).isEqualTo("78\n");
        assertThat(Run.output("hypervolume", points, "--reference", "-1,0", "--maximize"))
                .isEqualTo("9\n");
    }

    @Test
    void takesOwnForecastsAsTheyAre() throws IOException {
        Path problem = write("forecast.yaml", """
                problem: {type: select, count: 1}
                objectives: [{name: profit, sense: max}]
                data: {instance: day, variable: item, forecasts: {profit: guess}}
                """);
        Path history = write("forecast.csv", "day,item,guess,profit\n1,a,1,2\n1,b,5,4\n2,a,6,5\n2,b,2,3\n");
        Path own = folder.resolve("forecast.model");
        Run.output("train", problem, history, "-o", own, "--method", "hedged", "--predictor", "forecast");

        assertThat(Run.output(
                        "decide",
                        own,
                        write("next.csv", "day,item,guess\n3,a,70\n3,b,90\n"),
                        "--options",
                        1,
                        "--format",
                        "jsonl"))
                .contains("{\"decision\":{\"b\":1},\"objectives\":{\"profit\":90}");
    }

    @ParameterizedTest
    @CsvSource({"grid,3", "knapsack,4"})
    void takesMoreObjectivesThroughEveryCommand(String study, int objectives) {
        Path in = folder.resolve(study);
        Path problem = in.resolve("problem.yaml");
        Path own = in.resolve("model");
        Run.output(
                "generate",
                study,
                "-o",
                in,
                "--objectives",
                objectives,
                "--instances",
                150,
                "--new",
                20,
                "--size",
                study.equals("grid") ? 4 : 14);
        Run.output("train", problem, in.resolve("history.csv"), "-o", own, "--epochs", 10);
        List<Double> regrets = Run.numbers(
                Run.output("evaluate", own, in.resolve("later.csv"), "--format", "json"), "hypervolumeRegret");

        assertThat(regrets.get(0)).isLessThan(regrets.get(1));
        assertThat(Run.output("decide", own, in.resolve("new.csv"), "--options", "all"))
                .contains(objectives + "_high");
        assertThat(Run.output("front", problem, in.resolve("later.csv"), "--format", "jsonl")
                        .lines())
                .hasSize(20)
                .allMatch(line -> line.endsWith("\"exact\":true}"));
        assertThat(Run.output(
                                "compare",
                                problem,
                                in.resolve("history.csv"),
                                "--epochs",
                                10,
                                "--format",
                                "csv",
                                "--test",
                                "25%",
                                "--methods",
                                "average,pareto-spo,pareto-spo-conditioned")
                        .lines())
                .hasSize(4)
                .last()
                .asString()
                .startsWith("average,");
        assertThat(Run.output("inspect", own)).contains(objectives + " (m");
    }

    @Test
    void namesTheMendForBadInput() {
        assertThat(Run.refusal("trian")).contains("Did you mean 'train'?");
        assertThat(Run.refusal("decide", model, NEW, "--optoins", 3)).contains("Did you mean --options?");
        assertThat(Run.refusal("decide", model, NEW, "--preference", "prise=1"))
                .contains("--preference", "Did you mean 'price'?");
        assertThat(Run.refusal("decide", model, NEW, "--preference", "price=-1"))
                .contains("0 or more");
        assertThat(Run.refusal("decide", model, NEW, "--rule", "robust")).contains("robustness block");
        assertThat(Run.refusal("decide", NEW, model)).contains("not a Foresolve model");
        assertThat(Run.refusal("train", PROBLEM, HISTORY, "-o", model, "--epochs", "many"))
                .contains("--epochs", "'many'");
        assertThat(Run.refusal("train", PROBLEM, HISTORY, "-o", model, "--method", "dfl"))
                .contains("These do:", "pareto-spo");
    }

    @Test
    void neverOverwritesAnInputOrAnOlderResultInVain() throws IOException {
        byte[] before = Files.readAllBytes(model);
        Path link = Files.createSymbolicLink(folder.resolve("link"), model);

        assertThat(Run.refusal("decide", model, NEW, "-o", link)).contains("would destroy the input");
        assertThat(Run.refusal("train", PROBLEM, NEW, "-o", model)).contains("price");
        assertThat(Run.refusal(
                        "generate", "depot", "-o", write("problem.yaml", "mine").getParent()))
                .contains("--force");
        assertThat(model).hasBinaryContent(before);
    }

    @Test
    void failsWhenTheResultCannotBeWritten() {
        assumeTrue(Files.exists(Path.of("/dev/full")), "This machine has no /dev/full.");
        Run run = Run.of("decide", model, NEW, "-o", "/dev/full");
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("No space left");
    }

    @Test
    @Timeout(300)
    void resumesAKilledTrainingToTheSameModel() throws Exception {
        Path killed = folder.resolve("killed.model");
        File checkpoints = folder.resolve("killed.model.checkpoints").toFile();
        Function<Path, List<String>> training = file -> List.of(
                "train",
                PROBLEM.toString(),
                HISTORY.toString(),
                "-o",
                file.toString(),
                "--method",
                "spo+",
                "--patience",
                "0",
                "--epochs",
                "12");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Interpreted, it is slow enough to be caught after its first checkpoint on any machine.
                "-Xint",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(training.apply(killed));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (process.isAlive() && !new File(checkpoints, "spo-.part").exists()) {
            Thread.sleep(10);
        }
        process.destroyForcibly().waitFor();
        assertThat(killed).doesNotExist();

        Run.output(Stream.concat(training.apply(killed).stream(), Stream.of("--resume"))
                .toArray());
        Run.output(training.apply(folder.resolve("unbroken.model")).toArray());

        assertThat(killed).hasSameBinaryContentAs(folder.resolve("unbroken.model"));
        assertThat(checkpoints).doesNotExist();
    }
}
