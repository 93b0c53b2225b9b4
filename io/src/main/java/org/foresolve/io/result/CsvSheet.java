package org.foresolve.io.result;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Comma-separated rows in which text stays text: what a spreadsheet would run as a formula gets an apostrophe. */
final class CsvSheet implements Sheet {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final CsvWriter csv;

    CsvSheet(Writer out) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }

    @Override
    public void add(List<?> cells) {
        List<String> texts = new ArrayList<>();
        for (Object cell : cells) {
            texts.add(
                    cell instanceof Double number
                            ? Json.number(number, "")
                            : cell instanceof String text ? inert(text) : cell.toString());
        }
        csv.writeRecord(texts);
    }

    @Override
    public void flush() throws IOException {
        csv.flush();
    }

    private static String inert(String text) {
        boolean formula = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
        return formula && !text.matches("-\\d+(\\.\\d+)?") ? "'" + text : text;
    }
}
