package org.foresolve.milp.format;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.support.InputException;

/** Cuts an LP file into tokens, and looks a few ahead. */
final class LpTokens {
    private static final String OPERATORS = "+-*^:<>=\\";

    enum Kind {
        NAME,
        NUMBER,
        SIGN,
        COLON,
        AT_MOST,
        AT_LEAST,
        EQUAL,
        ARROW,
        QUADRATIC,
        END
    }

    /** A word or symbol. It is {@code first} if it opens its line, and {@code indented} if anything precedes it. */
    record Token(Kind kind, String text, int line, boolean first, boolean indented) {
        boolean is(String word) {
            return text.equalsIgnoreCase(word);
        }

        boolean isRelation() {
            return kind == Kind.AT_MOST || kind == Kind.AT_LEAST || kind == Kind.EQUAL;
        }

        String quoted() {
            return kind == Kind.END ? "the end of the file" : "'" + text + "'";
        }
    }

    private final String text;
    private final List<Token> ahead = new ArrayList<>();
    private int position;
    private int line = 1;
    private int lineOfLastScanned;
    private int lineOfLastTaken = 1;

    LpTokens(String text) {
        this.text = text;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int skipped) {
        while (ahead.size() <= skipped) {
            ahead.add(scan());
        }
        return ahead.get(skipped);
    }

    Token take() {
        Token token = peek();
        ahead.remove(0);
        lineOfLastTaken = token.line();
        return token;
    }

    /** Returns the line of the token that was taken last. */
    int line() {
        return lineOfLastTaken;
    }

    private Token scan() {
        skipBlanksAndComments();
        if (position == text.length()) {
            return new Token(Kind.END, "", Math.max(lineOfLastScanned, 1), true, false);
        }
        int start = position;
        Kind kind = advance();
        boolean first = line != lineOfLastScanned;
        lineOfLastScanned = line;
        return new Token(kind, text.substring(start, position), line, first, start > 0 && at(start - 1) != '\n');
    }

    private void skipBlanksAndComments() {
        boolean comment = false;
        for (; position < text.length(); position++) {
            char next = text.charAt(position);
            comment = next == '\\' || (comment && next != '\n');
            if (next == '\n') {
                line++;
            } else if (!comment && next > ' ') {
                return;
            }
        }
    }

    private Kind advance() {
        char first = text.charAt(position++);
        return switch (first) {
            case '+' -> Kind.SIGN;
            case '-' -> skip('>') ? Kind.ARROW : Kind.SIGN;
            case ':' -> Kind.COLON;
            case '[', ']', '*', '^' -> Kind.QUADRATIC;
            case '=' -> skip('<') ? Kind.AT_MOST : skip('>') ? Kind.AT_LEAST : relation(Kind.EQUAL);
            case '>' -> relation(Kind.AT_LEAST);
            case '<' -> at(position) == '-' && at(position + 1) == '>' ? Kind.ARROW : relation(Kind.AT_MOST);
            default -> isDigit(first) || (first == '.' && isDigit(at(position))) ? number() : name();
        };
    }

    private Kind relation(Kind kind) {
        skip('=');
        return kind;
    }

    private Kind number() {
        int start = position - 1;
        while (isDigit(at(position)) || at(position) == '.') {
            position++;
        }
        if (at(position) == 'e' || at(position) == 'E') {
            int exponent = at(position + 1) == '+' || at(position + 1) == '-' ? position + 2 : position + 1;
            while (isDigit(at(exponent))) {
                position = ++exponent;
            }
        }
        // Writers put a space after a coefficient, so this is a name such as 3_a, or a number with a decimal comma.
        if (at(position) == ',' || at(position) == '_') {
            name();
            throw new InputException("'" + text.substring(start, position) + "' on line " + line
                    + " is neither a number nor a name. Use a decimal point, and begin each name with a letter.");
        }
        return Kind.NUMBER;
    }

    // Within brackets an operator belongs to the name, as in flow[a-b] or x(-1).
    private Kind name() {
        for (int depth = 0; at(position) > ' '; position++) {
            char next = text.charAt(position);
            if (depth == 0 && (next == ']' || OPERATORS.indexOf(next) >= 0)) {
                break;
            }
            if (next == '[' || next == '(') {
                depth++;
            } else if (depth > 0 && (next == ']' || next == ')')) {
                depth--;
            }
        }
        return Kind.NAME;
    }

    private boolean skip(char expected) {
        boolean found = at(position) == expected;
        position += found ? 1 : 0;
        return found;
    }

    private char at(int index) {
        return index < text.length() ? text.charAt(index) : ' ';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }
}
