package org.foresolve.io.table;

import java.util.Comparator;

/** Orders names as people do: {@code slot2} comes before {@code Slot10}. */
public final class NaturalOrder implements Comparator<String> {
    public static final NaturalOrder INSTANCE = new NaturalOrder();

    private NaturalOrder() {}

    @Override
    public int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order = 0;
            if (isDigit(a, i) && isDigit(b, j)) {
                i = skipZeros(a, i);
                j = skipZeros(b, j);
                for (; isDigit(a, i) && isDigit(b, j); i++, j++) {
                    order = order == 0 ? a.charAt(i) - b.charAt(j) : order;
                }
                order = isDigit(a, i) ? 1 : isDigit(b, j) ? -1 : order;
            } else {
                order = Character.toLowerCase(a.charAt(i++)) - Character.toLowerCase(b.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        return i < a.length() ? 1 : j < b.length() ? -1 : a.compareTo(b);
    }

    /** Returns where a number starts once its leading zeros are passed. */
    static int skipZeros(String text, int from) {
        int i = from;
        while (isDigit(text, i + 1) && text.charAt(i) == '0') {
            i++;
        }
        return i;
    }

    private static boolean isDigit(String text, int i) {
        return i < text.length() && Numeral.isDigit(text.charAt(i));
    }
}
