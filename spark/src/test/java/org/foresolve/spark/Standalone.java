package org.foresolve.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.sql.SparkSession;

/** A standalone master and workers of one core each, as processes on 127.0.0.1 that know Spark's jars and no others. */
final class Standalone implements AutoCloseable {
    static final Path TARGET = Path.of(System.getProperty("foresolve.root", "."), "spark", "target")
            .toAbsolutePath()
            .normalize();
    static final Path JAR = TARGET.resolve("foresolve-spark.jar");

    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final int POLL_MILLIS = 20;

    private final Path home;
    private final String master;
    private final List<Process> processes = new ArrayList<>();
    private final Thread onExit = new Thread(this::stop);

    /** Takes the folder for its files, and starts nothing yet. */
    Standalone(Path home) throws IOException {
        this.home = home;
        Path jars = Files.createDirectories(home.resolve("jars"));
        for (String jar :
                Files.readString(TARGET.resolve("spark.classpath")).strip().split(File.pathSeparator, -1)) {
            Files.createSymbolicLink(jars.resolve(Path.of(jar).getFileName()), Path.of(jar));
        }
        Files.createFile(home.resolve("RELEASE"));
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            master = "spark://127.0.0.1:" + free.getLocalPort();
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    void startMaster() throws IOException {
        String port = master.substring(master.lastIndexOf(':') + 1);
        Process process = start("master", "master.Master", "--host", "127.0.0.1", "--port", port, "--webui-port", "0");
        awaitLog(process, "master", "New state: ALIVE");
    }

    /** Returns once the master knows the worker. */
    Process startWorker(String name) throws IOException {
        Process process = start(
                name,
                "worker.Worker",
                "--host",
                "127.0.0.1",
                "--webui-port",
                "0",
                "--cores",
                "1",
                "--memory",
                "2g",
                "--work-dir",
                home.resolve(name).toString(),
                master);
        awaitLog(process, name, "Successfully registered with master");
        return process;
    }

    /** Returns a session whose first job waits for this many executors. */
    SparkSession.Builder sessionOn(int workers) {
        return Sessions.builder(master, home)
                .config("spark.jars", JAR.toString())
                .config("spark.cores.max", workers)
                .config("spark.executor.memory", "2g")
                .config("spark.executor.defaultJavaOptions", "-XX:+UseSerialGC")
                .config("spark.driver.maxResultSize", 0)
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "600s");
    }

    /** Starts one of Spark's own programs, with its output in {@link #log}. */
    Process start(String name, String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dspark.master.rest.enabled=false",
                "-Dspark.worker.timeout=600",
                "-cp",
                home.resolve("jars") + File.separator + "*",
                "org.apache.spark.deploy." + program));
        Collections.addAll(command, arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", home.toString(),
                        "SPARK_SCALA_VERSION", "2.13",
                        "SPARK_LOCAL_IP", "127.0.0.1",
                        "SPARK_LOCAL_DIRS", home.toString(),
                        "JAVA_HOME", System.getProperty("java.home")));
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    String log(String name) throws IOException {
        return new String(Files.readAllBytes(home.resolve(name + ".log")), UTF_8);
    }

    /** Ends a process and its executors as a power cut would. */
    static void kill(Process process) {
        List<ProcessHandle> executors = process.descendants().toList();
        process.destroyForcibly();
        executors.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    @Override
    public void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private void stop() {
        processes.forEach(Standalone::kill);
    }

    private void awaitLog(Process process, String name, String words) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!log(name).contains(words)) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new IOException(name + " never said '" + words + "':\n" + log(name));
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
    }
}
