package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.io.table.NameIndex;
import org.foresolve.io.table.NaturalOrder;
import org.foresolve.io.table.Spelling;
import org.foresolve.support.Names;

/** Finds the variables that a table names: among those of the problem or, if it has none yet, as they come. */
final class Variables {
    private final List<String> names;
    private final NameIndex index = new NameIndex();
    private final boolean open;

    Variables(List<String> known) {
        names = new ArrayList<>(known);
        open = known.isEmpty();
        for (int variable = 0; variable < known.size(); variable++) {
            index.put(known.get(variable), variable);
        }
    }

    boolean isOpen() {
        return open;
    }

    int size() {
        return names.size();
    }

    /** Returns the names in the order of their indices. */
    List<String> names() {
        return names;
    }

    /** Returns the names in the problem's order, which does not depend on the table's. */
    List<String> ordered() {
        List<String> ordered = new ArrayList<>(names);
        if (open) {
            ordered.sort(NaturalOrder.INSTANCE);
        }
        return ordered;
    }

    /** Returns the index of a known variable, or a negative number. */
    int find(String name) {
        return index.find(name);
    }

    /** Returns the index of a variable, which is added if the table names the variables. */
    int indexOf(String name) {
        int variable = find(name);
        if (variable >= 0) {
            return variable;
        }
        if (!open) {
            throw Names.unknown("variable", name, names);
        }
        names.add(Spelling.withoutZeroFraction(name));
        index.put(names.get(size() - 1), size() - 1);
        return size() - 1;
    }
}
