package org.foresolve.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import org.foresolve.internal.math.KernelChoice;
import org.foresolve.internal.math.Kernels;

/** Runs the common commands once on a small study, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) {
        Terminal silent = new Terminal(Writer.nullWriter(), new PrintWriter(Writer.nullWriter()), false, false);
        Shell shell = Main.shell(silent);
        for (String study : List.of("grid", "knapsack", "depot")) {
            String in = arguments[0] + "/" + study + "/";
            String problem = in + "problem.yaml";
            String history = in + "history.csv";
            String model = in + "model";
            shell.run("generate", study, "-o", in, "--instances", "24", "--new", "2", "--force");
            shell.run(
                    "train",
                    problem,
                    history,
                    "-o",
                    model,
                    "--method=pareto-spo",
                    "--predictor=mlp",
                    "--hidden=8",
                    "--epochs=2",
                    "--patience=1",
                    "--batch-size=4",
                    "--validation=0.2",
                    "--seed=2");
            shell.run("train", problem, history, "-o", model, "--epochs", "2");
            shell.run("decide", model, in + "new.csv", "--format", "table");
            shell.run("decide", model, in + "new.csv", "--format", "csv", "--options", "all");
            shell.run("evaluate", model, in + "later.csv");
            shell.run("front", problem, in + "later.csv", "--format", "jsonl");
            shell.run("hypervolume", in + "new.csv", "--reference", "9,9,9,9,9");
            shell.run("inspect", model);
        }
        String large = arguments[0] + "/large/";
        shell.run("generate", "knapsack", "-o", large, "--size", "100", "--instances", "4", "--new", "1");
        shell.run("front", large + "problem.yaml", large + "later.csv", "--format", "csv");
        shell.run("--help");
        shell.run("train", "--help");
        KernelChoice.forWork(Double.POSITIVE_INFINITY).addRow(Kernels.newRow(1), 1, Kernels.newRow(1), 1);
    }
}
