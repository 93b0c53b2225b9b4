package org.foresolve.cli;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;

/** A headless Chromium that tells what a page logs and asks for. */
final class Browser implements AutoCloseable {
    // Selenium warns of every Chromium that is newer than itself, though nothing here depends on the version.
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    /** Starts the browser, or skips the test if it is not installed. */
    Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    private static File program(String name) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseGet(() -> skip("Skipped the reports' browser tests, as " + name + " is not on the PATH."));
    }

    private static File skip(String reason) {
        // Maven does not show why a whole class was skipped.
        System.err.println(reason);
        return Assumptions.abort(reason);
    }

    /** Opens a page on a screen of some width, in the colour scheme {@code light} or {@code dark}. */
    void open(Path page, int width, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        requests();
        driver.get(page.toUri().toString());
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    String markup(String selector) {
        return find(selector).getDomProperty("innerHTML");
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    /** Clicks where an element is, whatever lies on top of it. */
    void clickAt(String selector) {
        new Actions(driver).moveToElement(find(selector)).click().perform();
    }

    boolean scrollsSideways() {
        return (Boolean) driver.executeScript("return document.body.scrollWidth > innerWidth");
    }

    /** Returns what the console has shown since the last call. */
    List<String> console() {
        return log("browser").toList();
    }

    /** Returns the addresses that were asked for since the page was opened, its own included. */
    List<String> requests() {
        return log("performance")
                .map(entry -> at(new Json().toType(entry, Map.class), "message"))
                .filter(event -> at(event, "method").equals("Network.requestWillBeSent"))
                .map(event -> at(event, "params", "request", "url").toString())
                .toList();
    }

    private static Object at(Object json, String... path) {
        Object found = json;
        for (String key : path) {
            found = ((Map<?, ?>) found).get(key);
        }
        return found;
    }

    private Stream<String> log(String kind) {
        return driver.manage().logs().get(kind).getAll().stream().map(LogEntry::getMessage);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
