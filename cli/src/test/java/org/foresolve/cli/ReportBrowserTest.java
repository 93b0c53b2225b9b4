package org.foresolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Writes each kind of report by its command, and uses it in a browser. */
class ReportBrowserTest {
    private static final int DESK = 1200;
    private static final int PHONE = 360;
    private static final String QUICK = " --epochs 3 --predictor linear";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageIsQuietAndFitsItsScreen() {
        assertThat(browser.console()).isEmpty();
        assertThat(browser.requests())
                .containsExactly(folder.resolve("page.html").toUri().toString());
        assertThat(browser.scrollsSideways()).isFalse();
        assertThat(browser.markup("main")).doesNotContain("NaN", "undefined", "Infinity");
    }

    /** Runs a command, in which {@code @} stands for the test's folder. */
    private static void run(String command) {
        Run.output(Stream.of(command.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray());
    }

    private static void open(String command, int width) {
        run(command + " --no-cache --report @page.html");
        browser.open(folder.resolve("page.html"), width, width == PHONE ? "dark" : "light");
    }

    /** Generates a study, and trains {@code @model} on it. */
    private static void study(String study, String method) {
        run("generate " + study + " -o @ --instances 40 --force");
        run("train @problem.yaml @history.csv -o @model --method " + method + QUICK);
    }

    private static void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private static void assertChanges(String selector, Runnable action) {
        String before = browser.markup(selector);
        action.run();
        assertThat(browser.markup(selector)).isNotEqualTo(before);
    }

    private static void slide(String selector, Keys key) {
        browser.find(selector).sendKeys(key);
    }

    @Test
    void decideFollowsTheSliderAClickAndTheKeyboard() {
        study("depot", "mse");
        open("decide @model @new.csv", DESK);

        slide("#preference input", Keys.HOME);
        assertThat(browser.text("#option-name")).startsWith("Option 1 of");
        assertThat(browser.count("#picture svg[role=img] .bar.own")).isEqualTo(8);
        assertChanges("#picture", () -> slide("#preference input", Keys.END));
        assertChanges("#picture", () -> browser.clickAt("#plot .option"));
        assertThat(browser.text("#option-name")).startsWith("Option 1 of");
        browser.find("#plot").sendKeys(Keys.ARROW_RIGHT);
        assertThat(browser.text("#decision")).contains("Option 2 of", "Against option 1", "80% interval");
        assertChanges("#plot", () -> browser.find("#uncertainty").click());
        assertChanges("#figures", () -> browser.find("#next-instance").click());
    }

    @Test
    void aFrontWithFourObjectivesHasParallelAxesAndItemsAgainstCapacities() {
        run("generate knapsack -o @ --instances 4 --new 2 --objectives 4 --size 12 --force");
        open("front @problem.yaml @later.csv", PHONE);

        assertThat(browser.count("#plot .axis")).isEqualTo(4);
        assertThat(browser.text("#picture")).contains(" used");
        assertChanges("#preference", () -> slide("#preference input", Keys.END));
        assertChanges(
                "#picture",
                () -> browser.find("#choices tbody tr:not(.selected) button").click());
    }

    @Test
    void evaluateShowsTheVerdictAndItsEvidence() {
        study("grid", "pareto-spo");
        open("evaluate @model @history.csv", DESK);

        assertThat(browser.text("h1")).matches("The model (saves|adds) .*% of .* against the average\\.");
        assertThat(browser.count("#features tbody tr")).isEqualTo(5);
        assertThat(browser.count("#hindsights svg[role=img] path.lost")).isEqualTo(2);
        assertThat(browser.count("#curves .chart")).isPositive();
        assertChanges("#regrets", () -> slide("#smoothing", Keys.END));
        browser.clickAt("#regrets svg");
        assertThat(browser.text("#regrets .readout")).contains("model: ", "average: ");
    }

    @Test
    void compareLooksCloserAtTheMethodThatIsClicked() {
        run("generate volatile-grid -o @ --instances 40 --force");
        open("compare @problem.yaml @history.csv --methods average,mse,robust-counterpart" + QUICK, PHONE);

        assertThat(browser.count("#ranking tbody tr")).isEqualTo(3);
        assertThat(browser.text("#sweep")).contains("against the adversary", "proven bound");
        assertChanges(
                "#sweep",
                () -> browser.find("#ranking tbody tr:not(.selected) th").click());
        assertChanges("#regrets", () -> slide("#smoothing", Keys.END));
    }

    @Test
    void aProblemWithoutAPictureGetsATable() {
        study("newsvendor", "mse");
        open("decide @model @new.csv", PHONE);

        assertThat(browser.count("#picture tbody tr")).isEqualTo(10);
    }

    @Test
    void withOneObjectiveTheDecisionIsShownAgainstTheOptimum() {
        run("generate grid -o @ --instances 40 --objectives 1 --force");
        open("compare @problem.yaml @history.csv --methods mse --folds 2" + QUICK, DESK);

        assertThat(browser.text("header")).contains("those of the last fold, with 4 instances");
        assertThat(browser.text("#hindsights")).contains("Against the optimum, it");
    }

    @Test
    void aTourIsDrawnAndNamesStayText() throws IOException {
        String markup = "</script><b>x</b><!--{{title}}";
        write(
                "tour.yaml",
                "{problem: {type: tour, arcs: roads.csv}, objectives: [{name: '<i>km</i>', sense: min}, {name: toll, sense: min}]}");
        write(
                "roads.csv",
                "from,to,<i>km</i>,toll\n*,b,1,2\nb,c,1,2\nc,*,1,2\nb,*,2,1\nc,b,2,1\n*,c,2,1\n".replace("*", markup));
        open("front @tour.yaml", PHONE);

        assertThat(browser.text("h1")).isEqualTo("The Pareto front for <i>km</i> and toll");
        assertThat(browser.text("#picture .changes")).contains(markup + " → ");
        assertThat(browser.count("b, i")).isZero();
        assertChanges("#picture", () -> slide("#preference input", Keys.END));
    }
}
