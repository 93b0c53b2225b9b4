package org.foresolve.testkit;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Damages a valid file in the ways that editors, transfers and typing do, for tests of parsers. */
public final class Mutations {
    private static final String MARKS = " \t\r\n,;:.-+e<>~#*\"'\\0919\0\u00ff";
    private static final List<String> WORDS = List.of(
            "",
            "0",
            "-1",
            "0.5",
            "2000000000",
            "2147483647",
            "2147483648",
            "99999999999999999999",
            "1e308",
            "1e999",
            "1e-999",
            "NaN",
            "Infinity",
            "x");
    private static final Pattern WORD = Pattern.compile("[\\w.+-]+");
    private static final int MOST_CHANGES = 3;

    private final Random random;

    public Mutations(long seed) {
        this.random = new Random(seed);
    }

    /** Returns the text's UTF-8 bytes after a few changes. */
    public byte[] of(String original) {
        return of(original.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns a copy with a few changes to bytes, words or lines. Each call makes other changes. */
    public byte[] of(byte[] original) {
        // Latin-1 maps bytes to characters one to one.
        StringBuilder text = new StringBuilder(new String(original, StandardCharsets.ISO_8859_1));
        for (int left = 1 + random.nextInt(MOST_CHANGES); left > 0 && !text.isEmpty(); left--) {
            change(text, random.nextInt(text.length()));
        }
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private void change(StringBuilder text, int at) {
        int lineStart = text.lastIndexOf("\n", at - 1) + 1;
        int lineFeed = text.indexOf("\n", at);
        String line = text.substring(lineStart, lineFeed < 0 ? text.length() : lineFeed + 1);
        switch (random.nextInt(10)) {
            case 0 -> text.setCharAt(at, (char) random.nextInt(256));
            case 1 -> text.insert(at, MARKS.charAt(random.nextInt(MARKS.length())));
            case 2 -> text.deleteCharAt(at);
            case 3 -> text.setLength(at);
            case 4 -> text.delete(lineStart, lineStart + line.length());
            case 5 -> text.insert(lineStart, line);
            case 6 -> text.insert(text.lastIndexOf("\n", random.nextInt(text.length())) + 1, line);
            default -> replaceWord(text, at);
        }
    }

    private void replaceWord(StringBuilder text, int from) {
        Matcher word = WORD.matcher(text);
        if (word.find(from)) {
            text.replace(word.start(), word.end(), WORDS.get(random.nextInt(WORDS.size())));
        }
    }
}
