package org.foresolve.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A table that can be opened more than once. Standard input and pipes are kept in a temporary file meanwhile. */
public final class Rereadable implements AutoCloseable {
    private final Path file;
    private final TableFormat format;
    private final Path stored;

    public Rereadable(Path file, TableFormat format) {
        this.file = file;
        this.format = format;
        this.stored = !Sources.isStandardInput(file) && Files.isRegularFile(file) ? file : copy(file);
    }

    public Table open() {
        return Table.open(new Rows(Sources.label(file), stored, format), format);
    }

    public long bytes() {
        return stored.toFile().length();
    }

    @Override
    public void close() {
        if (!stored.equals(file)) {
            stored.toFile().delete();
        }
    }

    private static Path copy(Path file) {
        try (InputStream in = Sources.bytes(file)) {
            Path copy = Files.createTempFile("foresolve", "-" + file.getFileName());
            copy.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            return copy;
        } catch (IOException e) {
            throw Sources.unreadable(Sources.label(file), e);
        }
    }
}
