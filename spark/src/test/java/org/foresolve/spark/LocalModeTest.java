package org.foresolve.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.history.Keys;
import org.foresolve.io.result.SampleFolder;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.InputException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every result and message on Spark is held against that of the command line. */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class LocalModeTest {
    private static final Path DEPOT =
            Path.of(System.getProperty("foresolve.root"), "examples", "depot").normalize();
    private static final Path PROBLEM = DEPOT.resolve("problem.yaml");
    private static final Path HISTORY = DEPOT.resolve("later.csv");
    private static final Path NEW = DEPOT.resolve("new.csv");
    private static final String[] TRAINING = {"--method", "pareto-spo", "--epochs", "2", "--seed", "7"};

    /** The same folder, as a file system that is not local. */
    private static final String REMOTE = "viewfs://test/data/";

    @TempDir
    static Path folder;

    private static SparkSession spark;
    private static Path model;

    @BeforeAll
    static void start() {
        spark = Sessions.builder("local[2]", folder)
                .config(
                        "spark.hadoop.fs.viewfs.mounttable.test.link./data",
                        folder.toUri().toString())
                .config("spark.default.parallelism", 1)
                .getOrCreate();
        model = folder.resolve("threads.model");
        Outcome.onThreads(train(HISTORY, model)).done();
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @Test
    void trainsTheSameModelFromRemoteParts() throws IOException {
        List<String> rows = Files.readAllLines(HISTORY);
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.write(parts.resolve("1.csv"), rows.subList(0, 100));
        rows.subList(1, 100).clear();
        Files.write(parts.resolve("2.csv"), rows);

        Outcome outcome = Outcome.onSpark(spark, train(REMOTE + "parts", REMOTE + "remote.model"))
                .done();

        assertThat(folder.resolve("remote.model")).hasSameBinaryContentAs(model);
        assertThat(outcome.err()).contains("wrote " + REMOTE + "remote.model");
        assertThat(Outcome.onSpark(spark, train(REMOTE + "parts/1.csv", REMOTE + "parts/1.csv"))
                        .err())
                .contains("would destroy the input");
    }

    @Test
    void comparesSeedsAndFoldsAlike() {
        Object[] compare = {
            "compare",
            PROBLEM,
            HISTORY,
            "--methods",
            "hedged,pareto-spo",
            "--seeds",
            2,
            "--folds",
            2,
            "--epochs",
            2,
            "--format",
            "json"
        };

        assertThat(Outcome.onSpark(spark, compare).untimed())
                .isEqualTo(Outcome.onThreads(compare).untimed());
    }

    @Test
    void decidesScatteredRowsOfAnySpellingAlike() throws IOException {
        List<String> rows = Files.readAllLines(NEW);
        rows.replaceAll(row -> row.replace(',', ';').replace('.', ','));
        rows.set(9, rows.get(9).substring(0, rows.get(9).lastIndexOf(';') + 1));
        rows.remove(50);
        Collections.shuffle(rows.subList(1, rows.size()), new Random(1));
        Path scattered = Files.write(folder.resolve("scattered.csv"), rows);
        Outcome expected =
                Outcome.onThreads("decide", model, scattered, "--options", 3).done();

        assertThat(expected.err()).contains("no row for 1 of").contains("4 empty feature cells");
        assertThat(Outcome.onSpark(spark, "decide", model, scattered, "--options", 3))
                .isEqualTo(expected);
    }

    @Test
    void takesTheOtherOptionsOfDecide() {
        Object[] decide = {
            "decide", model, NEW, "--preference", "price=3,co2=7", "--rule", "hedged", "--format", "table", "--report"
        };
        Path expected = folder.resolve("threads.html");

        Outcome outcome = Outcome.onSpark(
                spark,
                Stream.concat(Stream.of(decide), Stream.of(REMOTE + "spark.html"))
                        .toArray());

        assertThat(outcome.done())
                .isEqualTo(Outcome.onThreads(
                        Stream.concat(Stream.of(decide), Stream.of(expected)).toArray()));
        assertThat(folder.resolve("spark.html")).hasSameBinaryContentAs(expected);
    }

    @Test
    void numbersWideRowsThroughAllPartsOfTheResult() throws IOException {
        Path study = folder.resolve("grid");
        SampleFolder.write(Study.GRID.generate(Knobs.DEFAULT.withInstances(61)), 1, study, false);
        Path wide = study.resolve("model");
        Path unnamed = study.resolve("history.csv");
        Outcome.onThreads("train", study.resolve("problem.yaml"), unnamed, "-o", wide, "--method", "mse", "--epochs", 1)
                .done();

        Outcome.onSpark(spark, "decide", wide, unnamed, "--format", "jsonl", "-o", REMOTE + "options/")
                .done();

        StringBuilder joined = new StringBuilder();
        List<String> parts = new Storage(spark).parts(folder.resolve("options").toString());
        for (String part : parts) {
            joined.append(Files.readString(Path.of(part)));
        }
        assertThat(Keys.of(ModelFile.load(wide).schema()).instance()).isEmpty();
        assertThat(parts).hasSizeGreaterThan(1);
        assertThat(joined.toString())
                .isEqualTo(Outcome.onThreads("decide", wide, unnamed, "--format", "jsonl")
                        .out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-09-02,3,calm,0,2", "2026-09-02,99,20,0,2", "2026-09-02,3,20", "2026-08-29,3,20,0,2"})
    void refusesTheFirstBadRowAlike(String bad) throws IOException {
        List<String> rows = Files.readAllLines(NEW);
        rows.set(100, bad);
        rows.set(700, "2026-09-27,3,later,0,2");
        Path file = Files.write(folder.resolve("bad.csv"), rows);
        Outcome expected = Outcome.onThreads("decide", model, file);

        assertThat(expected.err()).contains("line 101");
        assertThat(Outcome.onSpark(spark, "decide", model, file)).isEqualTo(new Outcome(2, "", expected.err()));
    }

    @Test
    void refusesABadRowOfParquetAlike() {
        String parts = folder.resolve("bad.parquet").toString();
        csv(NEW).na().replace("hour", Map.of(17, 99)).write().parquet(parts);
        String file = new Storage(spark).parts(parts).get(0);
        Outcome expected = Outcome.onThreads("decide", model, file);

        assertThat(expected.err()).contains("line 19, column 'hour'");
        assertThat(Outcome.onSpark(spark, "decide", model, file)).isEqualTo(expected);
        assertThat(Outcome.onSpark(spark, "decide", model, parts).err())
                .endsWith(expected.err().replace("foresolve: ", ""));
    }

    @Test
    void refusesFilesWithoutRowsAlike() throws IOException {
        Path headerOnly = Files.write(
                folder.resolve("header.csv"), Files.readAllLines(NEW).subList(0, 1));
        for (Path file :
                List.of(headerOnly, Files.createFile(folder.resolve("empty.csv")), folder.resolve("absent.csv"))) {
            assertThat(Outcome.onSpark(spark, "decide", model, file))
                    .isEqualTo(new Outcome(
                            2, "", Outcome.onThreads("decide", model, file).err()));
        }
        Path damaged = Files.writeString(folder.resolve("damaged.parquet"), "day,hour");
        assertThat(Outcome.onSpark(spark, "decide", model, damaged).err()).contains("The file cannot be read");
        assertThat(Outcome.onSpark(spark, train("nowhere://history.csv", folder.resolve("m")))
                        .status())
                .isEqualTo(2);
    }

    @Test
    void readsAndWritesParquet() throws IOException {
        String history = folder.resolve("history.parquet").toString();
        String options = folder.resolve("options.parquet").toString();
        csv(HISTORY)
                .repartitionByRange(2, col("day"))
                .sortWithinPartitions("day", "hour")
                .write()
                .parquet(history);

        Outcome.onSpark(spark, train(history, folder.resolve("parquet.model"))).done();
        Outcome.onSpark(spark, "decide", model, history, "-o", options, "--options", 2)
                .done();

        assertThat(folder.resolve("parquet.model")).hasSameBinaryContentAs(model);
        assertThat(described(spark.read().parquet(options))).containsExactlyInAnyOrderElementsOf(expectedOptions(2));
        assertThat(Outcome.onSpark(spark, "decide", model, history, "-o", options)
                        .err())
                .contains("is there already");
    }

    @Test
    void aSavedPipelineHoldsTheCommandLinesModel() throws IOException {
        ForesolveEstimator estimator = new ForesolveEstimator()
                .setProblem(PROBLEM.toString())
                .setTraining(Stream.concat(Stream.of(TRAINING), Stream.of("--no-cache"))
                        .toArray(String[]::new))
                .setDeciding("--options", "3");
        Path unfitted = folder.resolve("unfitted");
        Path fitted = folder.resolve("fitted");
        new Pipeline().setStages(new PipelineStage[] {estimator}).save(unfitted.toString());

        Pipeline.load(unfitted.toString()).fit(csv(HISTORY)).save(fitted.toString());

        PipelineModel loaded = PipelineModel.load(fitted.toString());
        assertThat(fitted.resolve("stages/0_" + estimator.uid()).resolve(ForesolveModel.FILE))
                .hasSameBinaryContentAs(model);
        assertThat(described(loaded.transform(csv(NEW)))).isEqualTo(expectedOptions(3));
        assertThatThrownBy(() -> loaded.transform(csv(NEW).drop("hour")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("The DataFrame, line 1: There is no column 'hour'.");
    }

    private static Object[] train(Object history, Object output) {
        return Stream.concat(Stream.of("train", PROBLEM, history, "-o", output), Stream.of(TRAINING))
                .toArray();
    }

    private static Dataset<Row> csv(Path file) {
        String outcomes = file.equals(NEW) ? "" : ", price double, co2 int";
        return spark.read()
                .option("header", true)
                .schema("day date, hour int, demand_forecast double, sun_forecast double, wind_forecast double"
                        + outcomes)
                .csv(file.toString());
    }

    private static List<List<Object>> described(Dataset<Row> options) {
        return options.select(col("instance"), col("decision"), col("objectives.price")).collectAsList().stream()
                .map(row -> List.of(row.get(0), row.getJavaMap(1).keySet(), row.get(2)))
                .toList();
    }

    private static List<List<Object>> expectedOptions(int count) {
        return Outcome.onThreads("decide", model, NEW, "--options", count)
                .out()
                .lines()
                .skip(1)
                .map(line -> List.of(line.split(",", -1)))
                .map(cells -> List.<Object>of(
                        cells.get(0),
                        Set.of(cells.get(cells.size() - 1).split(" \\| ", -1)),
                        Double.valueOf(cells.get(2))))
                .toList();
    }
}
