package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.foresolve.data.Dataset;
import org.foresolve.loss.Losses;
import org.foresolve.loss.NeighbourTargets;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.Randomness;
import org.foresolve.support.Workers;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/**
 * Each loss on the paper's studies: its committee of five, or one network with {@code -Dobjectives=1}.
 *
 * <p>{@code -Dpeer.pyepo} is a program that takes a study's folder, the epochs and a loss's name, does the same training
 * in PyEPO, and prints the name and the seconds of its training loop. {@code -Dlosses} and {@code -Depochs} shorten a run.
 */
final class LossSuite implements Suite {
    private static final int EPOCHS = 100;
    private static final int OBJECTIVES = Integer.getInteger("objectives", 2);
    private static final String PEER = "PyEPO with Numba";

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        for (Study study : List.of(Study.GRID, Study.KNAPSACK)) {
            Path folder = Jobs.generate(bench, study.toString(), "--objectives", OBJECTIVES);
            Dataset data = study.generate(
                            Knobs.DEFAULT.withObjectives(OBJECTIVES).withSeed(bench.seed()))
                    .data();
            for (String loss : System.getProperty("losses", String.join(",", Losses.names()))
                    .split(",", -1)) {
                timeTraining(bench, loss, study + ", " + EPOCHS + " epochs", folder, data);
            }
        }
        timeNeighbours(bench, 2_000, 5);
        timeNeighbours(bench, 100_000, 5);
        timeNeighbours(bench, 100_000, 50);
    }

    private static void timeTraining(Bench bench, String loss, String input, Path folder, Dataset data)
            throws IOException, InterruptedException {
        Trainer trainer = new Trainer(Settings.defaults()
                .withMethod(loss)
                .withHidden(64)
                .withEpochs(EPOCHS)
                .withPatience(0)
                .withBatchSize(32));
        trainer.train(data);
        double warm = bench.once(() -> trainer.train(data));
        Bench.Usage whole = bench.run(Jobs.paper(folder, loss));
        Optional<String> peer = Bench.peer("pyepo");
        if (peer.isEmpty()) {
            bench.report(loss + ", whole process", input, whole);
            bench.report(loss + ", warm training", input, warm);
            return;
        }
        Bench.Usage theirs = bench.run(List.of(peer.get(), folder.toString(), Integer.toString(EPOCHS), loss));
        double theirLoop =
                Double.parseDouble(Files.readString(bench.lastOutput()).strip().split(" ", -1)[1]);
        bench.report(loss + ", whole process", input, whole, PEER, theirs.seconds());
        bench.report(loss + ", warm training", input, warm, PEER, theirLoop);
    }

    private static void timeNeighbours(Bench bench, int instances, int dimensions) {
        Randomness random = new Randomness(bench.seed());
        List<float[]> features = new ArrayList<>();
        for (int instance = 0; instance < instances; instance++) {
            float[] point = new float[dimensions];
            for (int axis = 0; axis < dimensions; axis++) {
                point[axis] = (float) random.nextGaussian();
            }
            features.add(point);
        }
        List<double[][]> costs = Collections.nCopies(instances, new double[1][1]);
        bench.report(
                "10 nearest neighbours",
                instances + " instances, " + dimensions + " features",
                bench.once(() -> new NeighbourTargets(features, costs, 10, 0.5, Workers.allCores())));
    }
}
