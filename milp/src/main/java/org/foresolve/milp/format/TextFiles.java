package org.foresolve.milp.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.foresolve.io.table.Sources;
import org.foresolve.support.InputException;

/** Reads whole text files, which may be compressed. */
final class TextFiles {
    private static final int MOST_MEGABYTES = 256;
    private static final String COMPRESSED = ".gz";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** Returns the file's name in lower case, and without {@code .gz}. */
    static String plainName(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(COMPRESSED) ? name.substring(0, name.length() - COMPRESSED.length()) : name;
    }

    /** Returns UTF-8 text with line feeds alone. */
    static String read(Path file) {
        boolean compressed = file.toString().toLowerCase(Locale.ROOT).endsWith(COMPRESSED);
        try (InputStream stored = Files.newInputStream(file);
                InputStream input = compressed ? new GZIPInputStream(stored) : stored) {
            byte[] bytes = input.readNBytes(MOST_MEGABYTES << 20);
            if (input.read() >= 0) {
                throw new InputException(file + ": The file holds more than " + MOST_MEGABYTES
                        + " MB of text, which is the limit. Use a smaller model.");
            }
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0)
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
        } catch (IOException e) {
            throw Sources.unreadable(file.toString(), e);
        }
    }
}
