package org.foresolve.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.foresolve.support.InputException;

/** Opens a table by its file's name, and puts the failures of reading into words. */
public final class Sources {
    private static final int BUFFER = 1 << 16;

    private Sources() {}

    public static boolean isStandardInput(Path file) {
        return file.toString().equals("-");
    }

    /** Returns what messages call the file. */
    public static String label(Path file) {
        return isStandardInput(file) ? "standard input" : file.toString();
    }

    /** Returns the complaint about a file that could not be read. */
    public static InputException unreadable(String label, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "There is no such file. Check the path.";
        } else if (cause instanceof AccessDeniedException) {
            reason = "You may not read this file. Check its permissions.";
        } else if (cause instanceof CharacterCodingException) {
            reason = "Some bytes are not text in the expected encoding. Save the file as UTF-8 or, for a table, name"
                    + " its encoding in data.encoding, such as windows-1252 or UTF-16.";
        } else {
            reason = "The file cannot be read (" + cause.getMessage() + "). Check that it is whole, and of the kind"
                    + " that its name says.";
        }
        return new InputException(label + ": " + reason, cause);
    }

    /** Returns the complaint about a column whose cells are not single values. */
    public static InputException nested(String column) {
        return new InputException("The column '" + column + "' holds lists or records. Give each of their values a"
                + " column of its own, or leave it out.");
    }

    /** Calls a library that reports a damaged file by whatever unchecked exception it runs into. */
    static <T> T guarded(Reading<T> reading) throws IOException {
        try {
            return reading.read();
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** A step of reading a file. */
    interface Reading<T> {
        T read() throws IOException;
    }

    /** Has the JDK say why a file cannot be read, which the libraries do not. */
    private static Path existing(Path file) throws IOException {
        file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
        return file;
    }

    static InputStream bytes(Path file) throws IOException {
        return isStandardInput(file) ? System.in : Files.newInputStream(file);
    }

    /** Opens a file, and unpacks it if its name ends in {@code .gz}. */
    public static InputStream unpacked(Path file) throws IOException {
        InputStream bytes = bytes(file);
        try {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
                    ? new GZIPInputStream(bytes, BUFFER)
                    : bytes;
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    static RowSource open(Path file, TableFormat format) throws IOException {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".xlsx") || name.endsWith(".xlsm")) {
            OptionalLibrary.EXCEL.require();
            return WorkbookSource.open(existing(file), format.sheet());
        }
        if (name.endsWith(".parquet") || name.endsWith(".pq")) {
            OptionalLibrary.PARQUET.require();
            return ParquetSource.open(existing(file));
        }
        InputStream bytes = unpacked(file);
        try {
            return new CsvSource(bytes, format.encoding());
        } catch (IOException | InputException e) {
            bytes.close();
            throw e;
        }
    }
}
