package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.foresolve.io.result.SampleFolder;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;

final class GenerateCommand implements Command {
    private static final int USUAL_NEW = 10;

    private static final Flag<Study> STUDY = Flag.argument("STUDY", Study.class, "One of the studies below.");
    private static final Flag<Path> FOLDER =
            Flag.output("FOLDER", "Where to write; it is made if need be.").required(true);
    private static final Flag<Integer> INSTANCES =
            Flag.option("--instances", "N", Integer.class, "Instances in history.csv. Default: 1600.");
    private static final Flag<Integer> NEW = Flag.option(
            "--new", "N", Integer.class, "Instances in new.csv, and with their outcomes in later.csv. Default: 10.");
    private static final Flag<Double> NOISE =
            Flag.option("--noise", "E", Double.class, "Costs are off by a factor from 1-E to 1+E. Default: 0.25.");
    private static final Flag<Integer> DEGREE =
            Flag.option("--degree", "N", Integer.class, "How far from linear the costs are. Default: 4.");
    private static final Flag<Integer> OBJECTIVES =
            Flag.option("--objectives", "N", Integer.class, "For grid and knapsack. Default: 2.");
    private static final Flag<Integer> SIZE =
            Flag.option("--size", "N", Integer.class, "A grid's side, or the number of items.");
    private static final Flag<Boolean> FORCE = Flag.toggle("--force", "Replace files that exist.");

    @Override
    public List<String> description() {
        List<String> description =
                new ArrayList<>(List.of("Write a synthetic study: problem.yaml, its tables, history.csv and new.csv."));
        for (Study study : Study.values()) {
            description.add(study + ": " + study.summary());
        }
        return description;
    }

    @Override
    public List<Flag<?>> flags() {
        return List.of(STUDY, FOLDER, INSTANCES, NEW, NOISE, DEGREE, OBJECTIVES, SIZE, FORCE);
    }

    @Override
    public void run(Call call) throws IOException {
        Knobs usual = Knobs.DEFAULT;
        int later = call.apply(usual.withInstances(USUAL_NEW), NEW, Knobs::withInstances)
                .instances();
        Knobs knobs = new Knobs(
                call.apply(usual, INSTANCES, Knobs::withInstances).instances() + later,
                call.find(NOISE).orElse(usual.noise()),
                call.find(DEGREE).orElse(usual.degree()),
                call.find(OBJECTIVES).orElse(usual.objectives()),
                call.find(SIZE).orElse(usual.size()),
                call.find(RunFlags.SEED).orElse(usual.seed()));
        SampleFolder.write(call.get(STUDY).generate(knobs), later, call.get(FOLDER), call.has(FORCE));
        call.messages().report("Wrote the " + call.get(STUDY) + " study to " + call.get(FOLDER) + ".");
    }
}
