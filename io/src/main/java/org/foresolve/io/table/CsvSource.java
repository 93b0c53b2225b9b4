package org.foresolve.io.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import org.foresolve.support.InputException;

/** Rows of text whose cells are separated by commas, semicolons, tabs or bars. */
final class CsvSource extends CsvCallbackHandler<Row> implements RowSource {
    private static final int LONGEST_CELL = 1 << 20;
    private static final int SAMPLE_CHARS = 1 << 16;
    private static final int SAMPLE_LINES = 16;

    /** In order of precedence: where both fit, the commas are decimal marks. */
    private static final String SEPARATORS = "\t;|,";

    private final char separator;
    private final CsvReader<Row> reader;
    private final Iterator<Row> records;
    private Row row = new Row();

    CsvSource(InputStream bytes, Charset encoding) throws IOException {
        PushbackReader text = new PushbackReader(new InputStreamReader(bytes, encoding.newDecoder()), SAMPLE_CHARS);
        char[] sample = new char[SAMPLE_CHARS];
        int length = fill(text, sample);
        int start = length > 0 && sample[0] == '\ufeff' ? 1 : 0;
        text.unread(sample, start, length - start);
        separator = separator(sample, length);
        reader = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_CELL)
                .build(this, text);
        records = reader.iterator();
    }

    @Override
    public boolean read(Row target) throws IOException {
        row = target;
        try {
            return records.hasNext() && records.next() != null;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            throw new InputException(
                    "The row that starts on line " + row.line() + " has a stray or unclosed quote, or a cell of more"
                            + " than " + LONGEST_CELL + " characters. Put quotes around the whole cell, and double any"
                            + " quote inside it.",
                    e);
        }
    }

    @Override
    public boolean suggestsDecimalComma() {
        return separator == ';';
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    @Override
    protected void beginRecord(long line) {
        row.begin(line);
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        row.add(buffer, offset, offset + length);
    }

    @Override
    protected Row buildRecord() {
        return row;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return row.size();
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {}

    private static int fill(Reader text, char[] sample) throws IOException {
        int length = 0;
        for (int read = 0; read >= 0 && length < sample.length; length += Math.max(read, 0)) {
            read = text.read(sample, length, sample.length - length);
        }
        return length;
    }

    /** Returns the separator that cuts most of the first lines into equally many cells. */
    private static char separator(char[] sample, int length) {
        int[][] counts = new int[SEPARATORS.length()][SAMPLE_LINES];
        boolean quoted = false;
        for (int i = 0, line = 0; i < length && line < SAMPLE_LINES; i++) {
            char c = sample[i];
            if (c == 0 && line == 0) {
                throw new InputException("This is not plain text. If it is UTF-16, set data.encoding to UTF-16LE;"
                        + " otherwise save it as CSV, .xlsx or .parquet.");
            } else if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && (c == '\n' || c == '\r')) {
                line += i > 0 && sample[i - 1] != '\n' && sample[i - 1] != '\r' ? 1 : 0;
            } else if (!quoted && (c == ',' || c == ';' || c == '\t' || c == '|')) {
                counts[SEPARATORS.indexOf(c)][line]++;
            }
        }
        char best = ',';
        int most = 0;
        for (int candidate = 0; candidate < counts.length; candidate++) {
            int agreeing = mostAgreeing(counts[candidate]);
            if (agreeing > most) {
                most = agreeing;
                best = SEPARATORS.charAt(candidate);
            }
        }
        return best;
    }

    private static int mostAgreeing(int[] counts) {
        int most = 0;
        for (int count : counts) {
            int agreeing = 0;
            for (int other : counts) {
                agreeing += count > 0 && other == count ? 1 : 0;
            }
            most = Math.max(most, agreeing);
        }
        return most;
    }
}
