package org.foresolve.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.foresolve.io.result.FindingsWriter;
import org.foresolve.io.result.Format;
import org.foresolve.study.Experiment;
import org.foresolve.study.Finding;

final class ReproduceCommand implements Command {
    private static final int USUAL_SEEDS = 10;

    private static final Flag<Experiment> STUDY =
            Flag.argument("STUDY", Experiment.class, "One of the experiments below.");
    private static final Flag<Integer> SEEDS =
            Flag.option("--seeds", "N", Integer.class, "How many times to run it. Default: 10.");

    @Override
    public List<String> description() {
        List<String> description = new ArrayList<>(
                List.of("Run a paper's experiment again, and print the table beside the published one."));
        for (Experiment experiment : Experiment.values()) {
            description.add(experiment + ": " + experiment.summary());
        }
        return description;
    }

    @Override
    public List<Flag<?>> flags() {
        return List.of(STUDY, SEEDS, RunFlags.SCORES_FORMAT, RunFlags.OUTPUT);
    }

    @Override
    public void run(Call call) throws IOException {
        Format format = call.format(RunFlags.SCORES_FORMAT, Format.JSON);
        call.checkOutputs(List.of());
        List<Finding> findings = call.get(STUDY)
                .run(
                        call.find(RunFlags.SEED).orElse(1L),
                        call.find(SEEDS).orElse(USUAL_SEEDS),
                        RunFlags.resources(call));
        call.writeResult(out -> FindingsWriter.write(findings, format, out));
    }
}
