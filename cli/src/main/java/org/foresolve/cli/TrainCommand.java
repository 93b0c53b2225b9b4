package org.foresolve.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.io.file.FolderStore;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.io.result.ModelSummary;
import org.foresolve.model.Model;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Figures;
import org.foresolve.support.Resources;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

final class TrainCommand implements Command {
    private static final Flag<Path> MODEL =
            Flag.output("MODEL", "The model file to write.").required(true);
    private static final Flag<Boolean> RESUME = Flag.toggle(
            "--resume", "Go on from the checkpoints of an interrupted run, to the same model as an unbroken one.");

    @Override
    public List<String> description() {
        return List.of("Learn from past features and realised costs.", TrainingFlags.methods());
    }

    @Override
    public List<Flag<?>> flags() {
        return RunFlags.join(
                List.of(TrainingFlags.PROBLEM, TrainingFlags.HISTORY, MODEL, TrainingFlags.METHOD),
                TrainingFlags.ALL,
                List.of(RESUME),
                RunFlags.FRONTS);
    }

    @Override
    public void run(Call call) throws IOException {
        Settings settings = TrainingFlags.settings(call);
        Resources resources = RunFlags.resources(call);
        ProblemFile problem = ProblemFile.read(call.get(TrainingFlags.PROBLEM));
        call.checkOutputs(problem.files(), call.get(TrainingFlags.HISTORY));
        Dataset history = call.history(problem);

        Path file = call.get(MODEL);
        FolderStore checkpoints =
                new FolderStore(file.resolveSibling(file.getFileName() + ".checkpoints"), call.messages()::note);
        if (!call.has(RESUME)) {
            checkpoints.clear();
        }
        Model model = new Trainer(settings, resources.withCheckpoints(checkpoints))
                .train(history, new Fronts(settings.limits(), resources).on(call.cluster()));
        ModelFile.save(model, file);
        checkpoints.clear();

        StringWriter summary = new StringWriter();
        if (!model.provenance().trials().isEmpty()) {
            ModelSummary.writeTrials(model, summary);
        }
        call.messages()
                .report(summary + "Learned from " + Figures.count(history.size(), "instance") + " by "
                        + settings.method() + " (" + model.provenance().predictor() + "), and wrote " + call.text(MODEL)
                        + ".");
    }
}
