package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.InstanceFactory;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.internal.math.KernelChoice;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.PlainKernels;
import org.foresolve.internal.math.Products;
import org.foresolve.problem.select.Select;
import org.foresolve.support.Randomness;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/**
 * Every method, large networks and long tables. {@code -Dpeer.network} names a program that takes the instances, rows,
 * inputs, hidden width, outputs and epochs, and prints the seconds that PyTorch takes to fit such a network.
 */
final class TrainingSuite implements Suite {
    private static final int EPOCHS = 10;
    private static final int BATCH = 32;

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        timeMethods(bench);
        timeKernels(bench, 64);
        timeKernels(bench, 512);
        timeNetwork(bench, Layout.WIDE, 4096, 512, 256, 512);
        timeNetwork(bench, Layout.LONG, 2048, 48, 8, 64);
        bench.report(
                "`train` by `auto`",
                "energy, 550 days",
                bench.processes(List.of(Jobs.train(Jobs.energy(bench)))).get(0));
        bench.report(
                "`train` by `auto`",
                "routes, 439 periods",
                bench.processes(List.of(Jobs.train(Jobs.routes(bench)))).get(0));
        for (int millions : new int[] {1, 10}) {
            Path folder = Jobs.generate(bench, "depot", "--instances", millions * 1_000_000 / 24);
            List<String> command = new ArrayList<>(List.of("env", "FORESOLVE_JAVA_OPTIONS=-Xmx2g"));
            command.addAll(Jobs.train(folder));
            bench.report(
                    "`train` by `auto` in 2 GB of heap", "depot, " + millions + " million rows", bench.run(command));
        }
    }

    private static void timeMethods(Bench bench) throws IOException, InterruptedException {
        Path grid = Jobs.generate(bench, "grid");
        for (String method : List.of("average", "mse", "hedged", "spo+")) {
            bench.report(
                    "`train` by `" + method + "`",
                    "grid, 1,600 instances",
                    bench.processes(List.of(Jobs.train(grid, "--method", method)))
                            .get(0));
        }
        Path wider = Jobs.generate(bench, "grid");
        Path problem = wider.resolve("problem.yaml");
        Files.writeString(problem, Files.readString(problem).replace("preferences: 5", "preferences: 21"));
        List<Bench.Usage> usages =
                bench.processes(List.of(Jobs.paper(grid, "pareto-spo-conditioned"), Jobs.paper(wider, "pareto-spo")));
        bench.report(
                "`pareto-spo-conditioned`",
                "grid, 100 epochs",
                usages.get(0),
                "21 experts",
                usages.get(1).seconds());
        Path large = Jobs.generate(bench, "grid", "--size", 12, "--objectives", 3, "--instances", 400);
        bench.report("`train` by `auto`", "12×12 grid, 3 objectives, 400 instances", bench.run(Jobs.train(large)));
    }

    private static void timeKernels(Bench bench, int width) {
        Randomness random = new Randomness(bench.seed());
        float[][] matrix = Kernels.newRows(width, width);
        for (float[] row : matrix) {
            for (int i = 0; i < width; i++) {
                row[i] = (float) Math.max(0, random.nextGaussian());
            }
        }
        float[][] sums = Kernels.newRows(BATCH, width);
        double[] seconds = Stream.of(KernelChoice.forWork(Double.POSITIVE_INFINITY), PlainKernels.INSTANCE)
                .map(Products::new)
                .mapToDouble(products -> bench.warm(() -> {
                    products.add(sums, 0, BATCH, width, matrix, matrix, width);
                    return sums;
                }))
                .toArray();
        bench.report(
                "A layer's product on the Vector API",
                BATCH + " rows, " + width + " → " + width,
                seconds[0],
                "plain Java",
                seconds[1]);
    }

    private static void timeNetwork(Bench bench, Layout layout, int instances, int variables, int inputs, int hidden)
            throws IOException, InterruptedException {
        Task task = Task.of(
                new Select(
                        IntStream.range(0, variables)
                                .mapToObj(Integer::toString)
                                .toList(),
                        1),
                Objective.min("cost"));
        Schema schema = Schema.of(
                task,
                layout,
                IntStream.range(0, inputs)
                        .mapToObj(i -> Feature.number("x" + i))
                        .toList());
        InstanceFactory factory = new InstanceFactory(schema);
        Randomness random = new Randomness(bench.seed());
        List<Instance> drawn = new ArrayList<>();
        for (int i = 0; i < instances; i++) {
            drawn.add(factory.create(
                    "" + i,
                    random.doubles((long) schema.rows() * inputs).toArray(),
                    new String[0],
                    random.doubles(variables).toArray()));
        }
        Dataset data = new Dataset(schema, drawn);
        Trainer trainer = new Trainer(Settings.defaults()
                .withMethod("mse")
                .withHidden(hidden)
                .withEpochs(EPOCHS)
                .withBatchSize(BATCH)
                .withValidation(0));
        trainer.train(data);
        double seconds = bench.once(() -> trainer.train(data));
        int outputs = variables / schema.rows();
        String feature = "Warm `mse` training, " + layout + " layout";
        String input = inputs + " → " + hidden + " → " + outputs + ", " + instances + " × " + schema.rows() + " rows, "
                + EPOCHS + " epochs";
        Optional<String> peer = Bench.peer("network");
        if (peer.isEmpty()) {
            bench.report(feature, input, seconds);
            return;
        }
        bench.run(Stream.of(peer.get(), instances, schema.rows(), inputs, hidden, outputs, EPOCHS)
                .map(Object::toString)
                .toList());
        bench.report(feature, input, seconds, "PyTorch", Double.parseDouble(Files.readString(bench.lastOutput())));
    }
}
