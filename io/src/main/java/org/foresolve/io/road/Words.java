package org.foresolve.io.road;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.foresolve.io.table.Sources;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;

/**
 * Reads a text file, or its {@code .gz}, as lines of words between blanks. It works on bytes and makes no object for a
 * whole number, since a network has millions of them and is read once, by a cold JVM.
 */
final class Words implements AutoCloseable {
    private static final int LONGEST_LINE = 1 << 15;
    private static final int MOST_PLAIN_DIGITS = 9;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final Path file;
    private final InputStream input;
    // Holds the current line whole. A line feed follows the last byte, so that no scan needs to check for the end.
    private final byte[] buffer = new byte[8 * LONGEST_LINE + 1];
    private int size;
    private boolean exhausted;
    private int lineStart;
    private int position;
    private long line;

    Words(Path file) {
        this.file = file;
        try {
            this.input = Sources.unpacked(file);
        } catch (IOException e) {
            throw Sources.unreadable(file.toString(), e);
        }
    }

    /** Moves to the next line that is not blank, or returns false at the end of the file. */
    boolean nextLine() {
        do {
            if (line > 0) {
                skipLine();
            }
            if (size - position <= LONGEST_LINE && !exhausted) {
                refill();
            }
            if (position >= size) {
                return false;
            }
            lineStart = position;
            line++;
        } while (!hasWord());
        return true;
    }

    /** Returns whether the line has another word. A semicolon ends a line, as it does in TNTP. */
    boolean hasWord() {
        int at = position;
        while (isBlank(buffer[at])) {
            at++;
        }
        position = at;
        return !endsLine(buffer[at]) && buffer[at] != ';';
    }

    /** Passes the next character that is not blank, if it is this one. */
    boolean skip(char expected) {
        boolean found = hasWord() && buffer[position] == expected;
        position += found ? 1 : 0;
        return found;
    }

    /** Returns the next word, or "" at the end of the line. */
    String word() {
        hasWord();
        int start = position;
        while (!endsWord(buffer[position])) {
            position++;
        }
        return new String(buffer, start, position - start, StandardCharsets.UTF_8);
    }

    /** Returns how many words the line has left, without passing them. */
    int wordsLeft() {
        int start = position;
        int count = 0;
        while (!word().isEmpty()) {
            count++;
        }
        position = start;
        return count;
    }

    /** Returns the rest of the line, without the blanks around it. */
    String rest() {
        int start = position;
        skipToLineEnd();
        return new String(buffer, start, position - start, StandardCharsets.UTF_8).strip();
    }

    /** Returns the next word, which must be a finite number. */
    double number(String what) {
        int whole = plainInteger();
        if (whole >= 0) {
            return whole;
        }
        String word = word();
        double value = Table.plainNumber(word);
        if (!Double.isFinite(value)) {
            throw expected(what, word, "a number such as 12 or 0.5");
        }
        return value;
    }

    /** Returns the next word, which must be a whole number that is not negative. */
    int integer(String what) {
        int whole = plainInteger();
        return whole >= 0 ? whole : integer(what, word());
    }

    /** Returns the whole number, not negative, that a word of this line spells. */
    int integer(String what, String word) {
        double value = Table.plainNumber(word);
        if (value < 0 || value != (int) value) {
            throw expected(what, word, "a whole number from 0 to " + Integer.MAX_VALUE);
        }
        return (int) value;
    }

    /** Refuses anything but a semicolon on the rest of the line. */
    void endLine() {
        if (!hasWord() && buffer[position] == ';') {
            position++;
        }
        if (hasWord()) {
            throw error(
                    "The line should end before " + Table.quote(word()) + ". Remove that, or give it its own line.");
        }
    }

    InputException error(String sentences) {
        return new InputException(file + ", line " + Math.max(line, 1) + ": " + sentences);
    }

    @Override
    public void close() {
        try {
            input.close();
        } catch (IOException e) {
            throw Sources.unreadable(file.toString(), e);
        }
    }

    /** Passes the next word and returns its value if it is a few digits alone. Otherwise returns -1. */
    private int plainInteger() {
        hasWord();
        int at = position;
        int value = 0;
        for (int digit = buffer[at] - '0'; digit >= 0 && digit <= 9; digit = buffer[++at] - '0') {
            value = 10 * value + digit;
        }
        if (at == position || at - position > MOST_PLAIN_DIGITS || !endsWord(buffer[at])) {
            return -1;
        }
        position = at;
        return value;
    }

    private void skipToLineEnd() {
        while (!endsLine(buffer[position])) {
            position++;
        }
    }

    private void skipLine() {
        skipToLineEnd();
        if (position - lineStart > LONGEST_LINE) {
            throw error("The line is longer than " + LONGEST_LINE + " bytes. Check that this is a road network.");
        }
        boolean isCrLf = buffer[position] == '\r' && buffer[position + 1] == '\n';
        position = Math.min(position + (isCrLf ? 2 : 1), size);
    }

    private void refill() {
        size -= position;
        System.arraycopy(buffer, position, buffer, 0, size);
        try {
            size += input.readNBytes(buffer, size, buffer.length - 1 - size);
        } catch (IOException e) {
            throw Sources.unreadable(file.toString(), e);
        }
        exhausted = size < buffer.length - 1;
        buffer[size] = '\n';
        position = line == 0 ? textStart() : 0;
    }

    private int textStart() {
        if (size >= 4 && (buffer[2] == 0 || buffer[3] == 0)) {
            throw error("The file is not plain text: it is packed, or in UTF-16. Save it as UTF-8.");
        }
        int mark = BYTE_ORDER_MARK.length;
        return Arrays.equals(buffer, 0, mark, BYTE_ORDER_MARK, 0, mark) ? mark : 0;
    }

    private InputException expected(String what, String word, String kind) {
        return error(
                "The " + what + " is " + (word.isEmpty() ? "missing" : Table.quote(word)) + ". Write " + kind + ".");
    }

    private static boolean isBlank(byte character) {
        return character == ' ' || character == '\t';
    }

    private static boolean endsLine(byte character) {
        return character == '\n' || character == '\r';
    }

    private static boolean endsWord(byte character) {
        return isBlank(character) || endsLine(character) || character == ';';
    }
}
