package org.foresolve.io.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.foresolve.support.InputException;

/** The rows of a file that are not blank, with a view of those to come. */
final class Rows implements AutoCloseable {
    private static final int SAMPLE_ROWS = 200;
    private static final int SAMPLE_CELLS = 1_000_000;

    private final String label;
    private final RowSource source;
    private final List<Row> ahead = new ArrayList<>();
    private Row current = new Row();

    private boolean ended;

    Rows(String label, RowSource source) {
        this.label = label;
        this.source = source;
    }

    Rows(String label, Path file, TableFormat format) {
        this(label, () -> Sources.open(file, format));
    }

    Rows(String label, Sources.Reading<RowSource> opening) {
        this.label = label;
        try {
            source = opening.read();
        } catch (IOException e) {
            throw Sources.unreadable(label, e);
        } catch (InputException e) {
            throw e.at(label);
        }
    }

    String label() {
        return label;
    }

    RowSource source() {
        return source;
    }

    Row current() {
        return current;
    }

    boolean advance() {
        if (ahead.isEmpty()) {
            return read(current);
        }
        current = ahead.remove(0);
        return true;
    }

    /** Returns the next rows, at most this many, without moving on. */
    List<Row> peek(int count) {
        while (ahead.size() < count) {
            Row row = (ahead.isEmpty() ? current : ahead.get(ahead.size() - 1)).newAlike();
            if (!read(row)) {
                break;
            }
            ahead.add(row);
        }
        return new ArrayList<>(ahead.subList(0, Math.min(count, ahead.size())));
    }

    /** Returns the current row and some of those to come: fewer, the wider they are. */
    List<Row> sample() {
        List<Row> sample = peek(Math.min(SAMPLE_ROWS, SAMPLE_CELLS / current.size()));
        sample.add(0, current);
        return sample;
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException e) {
            throw Sources.unreadable(label, e);
        }
    }

    private boolean read(Row row) {
        try {
            do {
                ended = ended || !source.read(row);
            } while (!ended && row.isBlank());
            return !ended;
        } catch (IOException e) {
            throw Sources.unreadable(label, e);
        } catch (InputException e) {
            // Values come from another reader, whose messages name their place.
            throw source instanceof ValueSource ? e : e.at(label);
        }
    }
}
