package org.foresolve.io.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads a table with one point in each row. */
public final class Points {
    private Points() {}

    /** Returns {@code [point][objective]}, from every column that has a name. */
    public static double[][] read(Path file) {
        try (Table table = Table.open(file)) {
            List<String> names = table.columns();
            int dimensions = names.size() - Collections.frequency(names, "");
            List<double[]> points = new ArrayList<>();
            while (table.next()) {
                double[] point = new double[dimensions];
                for (int column = 0, objective = 0; column < names.size(); column++) {
                    if (!names.get(column).isEmpty()) {
                        point[objective++] = table.number(column);
                    }
                }
                points.add(point);
            }
            return points.toArray(new double[0][]);
        }
    }
}
