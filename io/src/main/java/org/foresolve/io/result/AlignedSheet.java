package org.foresolve.io.result;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.foresolve.support.Figures;

/** Columns padded to their widest cell. A long result is aligned a page at a time, in constant memory. */
final class AlignedSheet implements Sheet {
    private static final int PAGE = 2000;
    private static final int DIGITS = 6;

    private final Writer out;
    private final List<List<String>> held = new ArrayList<>();
    private final BitSet numeric = new BitSet();
    private int[] widths = {};

    AlignedSheet(Writer out) {
        this.out = out;
    }

    @Override
    public void add(List<?> cells) throws IOException {
        widths = Arrays.copyOf(widths, Math.max(widths.length, cells.size()));
        List<String> texts = new ArrayList<>();
        for (Object cell : cells) {
            String text = cell instanceof Double number ? Figures.rounded(number, DIGITS) : printable(cell.toString());
            if (cell instanceof Number || cell instanceof Figure) {
                numeric.set(texts.size());
            }
            widths[texts.size()] = Math.max(widths[texts.size()], text.length());
            texts.add(text);
        }
        held.add(texts);
        if (held.size() == PAGE) {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        for (List<String> row : held) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String text = row.get(column);
                String padding = column == row.size() - 1 && !numeric.get(column)
                        ? ""
                        : " ".repeat(widths[column] - text.length());
                line.append(numeric.get(column) ? padding + text : text + padding)
                        .append("  ");
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        held.clear();
    }

    /** A name must not move the cursor or recolour the terminal. */
    private static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = Character.isISOControl(chars[i]) ? ' ' : chars[i];
        }
        return new String(chars);
    }
}
