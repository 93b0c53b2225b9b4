package org.foresolve.io.table;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/**
 * What a table's file cannot say about itself.
 *
 * @param encoding how text is encoded
 * @param decimal the decimal mark where a file leaves it open, as in {@code 1,234}; or {@link #UNSTATED}
 * @param sheet the sheet to read where a workbook has several
 */
public record TableFormat(Charset encoding, char decimal, String sheet) {
    public static final char UNSTATED = 0;
    public static final TableFormat DEFAULT = new TableFormat(StandardCharsets.UTF_8, UNSTATED, "");

    public Fields toFields() {
        return new Fields()
                .put("encoding", encoding.name())
                .put("decimal", decimal)
                .put("sheet", sheet);
    }

    public static TableFormat from(Fields fields) {
        return new TableFormat(
                encoding(fields.text("encoding")), (char) fields.integer("decimal"), fields.text("sheet"));
    }

    /** Returns the encoding of this name. */
    public static Charset encoding(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "Unknown encoding '" + name + "'. Common ones are UTF-8, UTF-16 and windows-1252.", e);
        }
    }
}
