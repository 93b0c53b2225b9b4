package org.foresolve.io.result;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Option;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.path.GraphProblem;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;
import org.foresolve.task.Task;

/** Writes the options of instance after instance. */
public final class OfferWriter {
    private static final int DIGITS = 4;

    private final Task task;
    private final List<String> variables;
    private final Format format;
    private final Writer out;
    private final Sheet sheet;
    private boolean started;

    /** Takes the format table, CSV or JSON lines. */
    public OfferWriter(Task task, Format format, Writer out) {
        this.task = task;
        this.format = format;
        this.out = out;
        variables = task.problem().variables();
        sheet = format == Format.CSV ? Sheet.csv(out) : Sheet.aligned(out);
    }

    public void write(Offer offer) {
        try {
            writeRows(offer);
        } catch (IOException e) {
            throw unwritten(e);
        } catch (UncheckedIOException e) {
            // The CSV library wraps its failures.
            throw unwritten(requireNonNull(e.getCause()));
        }
    }

    private static UncheckedIOException unwritten(IOException cause) {
        return new UncheckedIOException("Cannot write the result: " + cause.getMessage(), cause);
    }

    private void writeRows(Offer offer) throws IOException {
        if (format == Format.JSONL) {
            Json.writeLine(toJson(offer), out);
            return;
        }
        for (int option = 0; option < offer.options().size(); option++) {
            List<String> header = new ArrayList<>();
            List<Object> cells = new ArrayList<>();
            addCells(offer, option, (name, cell) -> {
                header.add(name);
                cells.add(cell);
            });
            if (!started) {
                requireDistinctColumns(header);
                sheet.add(header);
                started = true;
            }
            sheet.add(cells);
        }
    }

    public void flush() throws IOException {
        sheet.flush();
    }

    private void requireDistinctColumns(List<String> header) {
        for (String name : header) {
            if (format == Format.CSV && header.indexOf(name) != header.lastIndexOf(name)) {
                throw new InputException("An objective's name would give the CSV two columns called '" + name
                        + "'. Use --format jsonl, or rename the objective.");
            }
        }
    }

    private void addCells(Offer offer, int index, BiConsumer<String, Object> row) {
        Option option = offer.options().get(index);
        boolean forPeople = format == Format.TABLE;
        row.accept("instance", forPeople && index > 0 ? "" : offer.instance());
        row.accept("option", index + 1);
        for (int k = 0; k < option.objectives().length; k++) {
            String name = task.objectives().get(k).name();
            boolean predicted = option.low().length > 0;
            row.accept(name, forPeople && predicted ? rounded(option.objectives()[k]) : option.objectives()[k]);
            if (predicted && forPeople) {
                row.accept("80% interval", rounded(option.low()[k]) + " to " + rounded(option.high()[k]));
            } else if (predicted) {
                row.accept(name + "_low", option.low()[k]);
                row.accept(name + "_high", option.high()[k]);
            }
            if (option.worstCase().length > 0) {
                row.accept(
                        forPeople ? "worst case" : name + "_worst",
                        forPeople ? rounded(option.worstCase()[k]) : option.worstCase()[k]);
            }
        }
        if (offer.exact() != null) {
            row.accept("exact", offer.exact());
        }
        row.accept("decision", words(option.decision(), forPeople));
    }

    private static Object rounded(double value) {
        return new Figure(Figures.rounded(value, DIGITS));
    }

    private String words(Decision decision, boolean forPeople) {
        StringJoiner words = new StringJoiner(forPeople ? ", " : " | ");
        if (forPeople && task.problem() instanceof GraphProblem routes) {
            for (int arc : routes.inTravelOrder(decision)) {
                words.add(variables.get(arc));
            }
            return words.toString();
        }
        for (int entry = 0; entry < decision.size(); entry++) {
            double value = decision.value(entry);
            String amount = forPeople ? Figures.rounded(value, DIGITS) : Json.number(value, "");
            words.add(variables.get(decision.variable(entry)) + (value == 1 ? "" : "=" + amount));
        }
        return words.toString();
    }

    private Map<String, Object> toJson(Offer offer) {
        List<Object> options = new ArrayList<>();
        for (Option option : offer.options()) {
            Map<String, Double> decision = option.decision().named(variables);
            Map<String, Object> json =
                    Json.object("decision", decision, "objectives", Json.byObjective(task, option.objectives()));
            if (option.low().length > 0) {
                json.put("low", Json.byObjective(task, option.low()));
                json.put("high", Json.byObjective(task, option.high()));
            }
            if (option.worstCase().length > 0) {
                json.put("worstCase", Json.byObjective(task, option.worstCase()));
            }
            options.add(json);
        }
        Map<String, Object> line = Json.object("instance", offer.instance(), "options", options);
        if (offer.exact() != null) {
            line.put("exact", offer.exact());
        }
        return line;
    }
}
