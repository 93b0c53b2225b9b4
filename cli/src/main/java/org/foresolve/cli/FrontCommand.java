package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Offer;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.io.report.Report;
import org.foresolve.io.result.Format;
import org.foresolve.io.result.OfferWriter;
import org.foresolve.pareto.Front;
import org.foresolve.solve.Fronts;

final class FrontCommand implements Command {
    private static final Flag<Path> COSTS = Flag.argument(
                    "COSTS",
                    Path.class,
                    "A table of known costs. Default: the columns or rows of the problem's own file.")
            .required(false);

    @Override
    public List<String> description() {
        return List.of("Print the exact Pareto front for known costs; with one objective, the optimum.");
    }

    @Override
    public List<Flag<?>> flags() {
        return RunFlags.join(
                List.of(TrainingFlags.PROBLEM, COSTS, RunFlags.ROWS_FORMAT, RunFlags.OUTPUT, RunFlags.REPORT),
                RunFlags.FRONTS);
    }

    @Override
    public void run(Call call) throws IOException {
        Format format = call.format(RunFlags.ROWS_FORMAT, Format.JSONL);
        ProblemFile problem = ProblemFile.read(call.get(TrainingFlags.PROBLEM));
        Optional<Path> costs = call.find(COSTS);
        call.checkOutputs(problem.files(), costs.orElse(call.get(TrainingFlags.PROBLEM)));
        Dataset known = costs.isPresent() ? problem.costs(costs.get(), call.messages()::note) : problem.ownCosts();
        List<Front> fronts = new Fronts(RunFlags.limits(call), RunFlags.resources(call)).of(known.instances());
        call.writeResult(out -> {
            OfferWriter writer = new OfferWriter(known.task(), format, out);
            for (int i = 0; i < fronts.size(); i++) {
                writer.write(Offer.of(known.task(), known.get(i).name(), fronts.get(i)));
            }
            writer.flush();
        });
        if (call.has(RunFlags.REPORT)) {
            Report.of(known, fronts).write(call.get(RunFlags.REPORT));
        }
    }
}
