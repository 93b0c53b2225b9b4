package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.foresolve.data.Instance;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Request;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.history.Instances;
import org.foresolve.io.report.OfferSample;
import org.foresolve.io.report.Report;
import org.foresolve.io.result.Format;
import org.foresolve.io.result.OfferWriter;
import org.foresolve.model.DecisionStream;
import org.foresolve.model.Model;

public final class DecideCommand implements Command {
    public static final Flag<Path> NEW = Flag.argument(
            "NEW", Path.class, "The features of new instances, laid out like the history; - for standard input.");

    @Override
    public List<String> description() {
        return List.of("Print options for each new instance.");
    }

    @Override
    public List<Flag<?>> flags() {
        return RunFlags.join(
                List.of(RequestFlags.MODEL, NEW),
                RequestFlags.ALL,
                List.of(RunFlags.ROWS_FORMAT, RunFlags.OUTPUT, RunFlags.REPORT),
                RunFlags.FRONTS);
    }

    @Override
    public void run(Call call) throws IOException {
        Format format = call.format(RunFlags.ROWS_FORMAT, Format.JSONL);
        call.checkOutputs(List.of(call.get(RequestFlags.MODEL), call.get(NEW)));
        Model model = ModelFile.load(call.get(RequestFlags.MODEL));
        Request request = RequestFlags.request(call, model.task());
        if (call.has(RunFlags.REPORT)) {
            OfferSample sample = new OfferSample(model, request);
            decide(call, format, model, request, sample::add);
            Report.of(sample).write(call.get(RunFlags.REPORT));
        } else {
            decide(call, format, model, request, (instance, offer) -> {});
        }
    }

    private static void decide(Call call, Format format, Model model, Request request, BiConsumer<Instance, Offer> seen)
            throws IOException {
        call.writeResult(out -> {
            OfferWriter writer = new OfferWriter(model.task(), format, out);
            DecisionStream stream = new DecisionStream(model, request, RunFlags.resources(call), (instance, offer) -> {
                writer.write(offer);
                seen.accept(instance, offer);
            });
            Instances.stream(model.schema(), call.get(NEW), call.messages()::note, stream);
            stream.finish();
            call.messages().clearProgress();
            writer.flush();
        });
    }
}
