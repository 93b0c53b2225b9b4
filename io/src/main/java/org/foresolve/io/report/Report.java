package org.foresolve.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import org.foresolve.compare.Ranking;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.model.DecisionStream;
import org.foresolve.model.Model;
import org.foresolve.pareto.Front;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;

/** One HTML page that works offline and is small enough to mail. It shows a sample of what does not fit. */
public final class Report {
    static final int MOST_BYTES = 4_900_000;

    private final Page page;

    private Report(Page page) {
        this.page = page;
    }

    /** Decides some instances on all cores, and shows their options. */
    public static Report of(Model model, Request request, List<Instance> instances) {
        OfferSample sample = new OfferSample(model, request);
        DecisionStream stream = new DecisionStream(model, request, Resources.defaults(), sample::add);
        instances.forEach(stream);
        stream.finish();
        return of(sample);
    }

    /** Shows the options that were gathered while deciding. */
    public static Report of(OfferSample sample) {
        if (sample.seen() == 0) {
            throw new InputException("A report needs at least one instance.");
        }
        return new Report(new OptionsPage(sample));
    }

    /** Shows the fronts of known costs, one for each instance. */
    public static Report of(Dataset known, List<Front> fronts) {
        return of(OfferSample.ofFronts(known, fronts));
    }

    public static Report of(Evaluation evaluation) {
        return of(evaluation, Resources.defaults());
    }

    /** Shows a model's scores. This decides a sample of the instances again, and finds two of their fronts. */
    public static Report of(Evaluation evaluation, Resources resources) {
        return new Report(new ScoresPage(Contest.of(evaluation), resources));
    }

    public static Report of(Ranking ranking) {
        return of(ranking, Resources.defaults());
    }

    /** Shows the scores of several methods, as for one model. */
    public static Report of(Ranking ranking, Resources resources) {
        return new Report(new ScoresPage(Contest.of(ranking), resources));
    }

    /** Writes the page, whole or not at all. */
    public void write(Path file) {
        String html = html();
        AtomicFile.writeText(file, out -> out.write(html));
    }

    public String html() {
        int room = Page.ROOM;
        String html = Assets.fill(page, room);
        // Room is spent by estimate, which long names can pass.
        while (room > 1 && html.getBytes(UTF_8).length > MOST_BYTES) {
            room /= 2;
            html = Assets.fill(page, room);
        }
        return html;
    }
}
