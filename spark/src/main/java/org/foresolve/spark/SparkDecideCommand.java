package org.foresolve.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.api.java.JavaRDD;
import org.foresolve.cli.Call;
import org.foresolve.cli.Command;
import org.foresolve.cli.DecideCommand;
import org.foresolve.cli.Flag;
import org.foresolve.cli.RequestFlags;
import org.foresolve.cli.RunFlags;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Request;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.io.history.Keys;
import org.foresolve.io.report.OfferSample;
import org.foresolve.io.report.Report;
import org.foresolve.io.result.Format;
import org.foresolve.io.table.Table;
import org.foresolve.model.Model;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/** Decides in tasks. The result is one file as on one machine, or a folder to which each task writes its part. */
final class SparkDecideCommand implements Command {
    private static final int MOST_REPORTED = 1000;

    private final SparkSite site;

    SparkDecideCommand(SparkSite site) {
        this.site = site;
    }

    @Override
    public List<String> description() {
        return List.of(
                new DecideCommand().description().get(0),
                "With -o FOLDER/ or -o FOLDER.parquet, each task writes its own part of the result.");
    }

    @Override
    public List<Flag<?>> flags() {
        return new DecideCommand().flags();
    }

    @Override
    public void run(Call call) throws IOException {
        Format format = call.format(RunFlags.ROWS_FORMAT, Format.JSONL);
        String output = call.has(RunFlags.OUTPUT) ? call.text(RunFlags.OUTPUT) : "";
        boolean inParts = output.endsWith("/") || Input.isParquet(output);
        if (inParts) {
            checkFolder(call, output);
        } else {
            call.checkOutputs(List.of());
        }
        Model model = site.storage().loadModel(site.unwritten(call.text(RequestFlags.MODEL)));
        Request request = RequestFlags.request(call, model.task());
        try (Decider decider = model.newDecider(request)) {
            decider.caveat().ifPresent(call.messages()::note);
        }
        Input input =
                site.input(call.text(DecideCommand.NEW), Keys.of(model.schema()).format());
        // A table for people is aligned by one writer.
        Deciding deciding = new Deciding(model, request, input, format != Format.TABLE);
        if (!deciding.check(call.messages()::note)) {
            try (Table empty = input.open()) {
                throw empty.noRows();
            }
        }
        if (inParts) {
            writeParts(deciding, format, output);
        } else {
            call.writeResult(out -> writeWhole(deciding, format, out));
        }
        if (call.has(RunFlags.REPORT)) {
            report(call, model, request, deciding.first(MOST_REPORTED));
        }
    }

    private void checkFolder(Call call, String folder) {
        if (site.storage().exists(folder)) {
            throw new InputException(folder + " is there already. Remove it, or name a new folder.");
        }
        if (Input.isParquet(folder) && call.has(RunFlags.ROWS_FORMAT)) {
            throw new InputException(folder + " is written as Parquet. Leave out --format, or name another output.");
        }
        call.find(RunFlags.REPORT).ifPresent(report -> AtomicFile.check(report, List.of()));
    }

    private static void report(Call call, Model model, Request request, List<Instance> instances) {
        OfferSample sample = new OfferSample(model, request);
        Iterator<Offer> offers = model.decide(
                        request, instances, RunFlags.resources(call).workers())
                .iterator();
        instances.forEach(instance -> sample.add(instance, offers.next()));
        Report.of(sample).write(call.get(RunFlags.REPORT));
    }

    private void writeParts(Deciding deciding, Format format, String folder) throws IOException {
        try {
            if (Input.isParquet(folder)) {
                OptionRows.of(site.session(), deciding).write().parquet(folder);
            } else {
                deciding.batches()
                        .map(batch -> headed(batch.text(format), format, batch.isFirst()))
                        .map(lines -> lines.substring(0, lines.length() - 1))
                        .saveAsTextFile(folder);
            }
        } catch (Exception e) { // Spark throws checked exceptions without declaring them.
            site.storage().deleteFolder(folder);
            Tasks.rethrowRefusal(e);
            throw e;
        }
    }

    private static void writeWhole(Deciding deciding, Format format, Writer out) {
        JavaRDD<Fields> texts = deciding.batches().map(batch -> new Fields().put("text", batch.text(format)));
        AtomicBoolean first = new AtomicBoolean(true);
        Tasks.inOrder(texts, batch -> {
            try {
                out.write(headed(batch.text("text"), format, first.getAndSet(false)));
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot write the result: " + e.getMessage(), e);
            }
        });
    }

    private static String headed(String text, Format format, boolean isFirst) {
        return isFirst || format != Format.CSV ? text : text.substring(text.indexOf('\n') + 1);
    }
}
