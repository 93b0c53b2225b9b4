package org.foresolve.problem.path;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The names "1", "2" and so on, made when they are asked for. */
final class NodeNumbers extends AbstractList<String> implements RandomAccess {
    private final int size;

    NodeNumbers(int size) {
        this.size = size;
    }

    @Override
    public String get(int node) {
        return Integer.toString(Objects.checkIndex(node, size) + 1);
    }

    @Override
    public int indexOf(@Nullable Object name) {
        try {
            int number = Integer.parseInt(String.valueOf(name));
            return number >= 1 && number <= size && get(number - 1).equals(name) ? number - 1 : -1;
        } catch (NumberFormatException notANumber) {
            return -1;
        }
    }

    @Override
    public int size() {
        return size;
    }
}
