package org.foresolve.cli;

import java.io.IOException;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Evaluator;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.history.Instances;
import org.foresolve.io.report.Report;
import org.foresolve.io.result.Format;
import org.foresolve.io.result.ScoreWriter;
import org.foresolve.model.Model;

final class EvaluateCommand implements Command {
    @Override
    public List<String> description() {
        return List.of(
                "Score a model on labelled data, beside the average.",
                "Hypervolume regret says how good the set of options is, and regret how good one decision for a preference is.");
    }

    @Override
    public List<Flag<?>> flags() {
        return RunFlags.join(
                List.of(RequestFlags.MODEL, TrainingFlags.HISTORY),
                RequestFlags.ALL,
                List.of(RunFlags.SCORES_FORMAT, RunFlags.OUTPUT, RunFlags.REPORT),
                RunFlags.FRONTS);
    }

    @Override
    public void run(Call call) throws IOException {
        Format format = call.format(RunFlags.SCORES_FORMAT, Format.JSON);
        call.checkOutputs(List.of(call.get(RequestFlags.MODEL), call.get(TrainingFlags.HISTORY)));
        Model model = ModelFile.load(call.get(RequestFlags.MODEL));
        Request request = RequestFlags.request(call, model.task());
        Dataset labelled = Instances.labelled(model.schema(), call.get(TrainingFlags.HISTORY), call.messages()::note);
        Evaluation evaluation = Evaluator.evaluate(model, labelled, request, RunFlags.resources(call));
        evaluation.caveats().forEach(call.messages()::note);
        call.writeResult(out -> new ScoreWriter(format, out).write(evaluation));
        if (call.has(RunFlags.REPORT)) {
            Report.of(evaluation, RunFlags.resources(call)).write(call.get(RunFlags.REPORT));
        }
    }
}
