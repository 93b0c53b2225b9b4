package org.foresolve.study;

import java.util.List;
import java.util.Map;
import org.foresolve.data.Dataset;

/**
 * One draw of a study.
 *
 * @param data its instances
 * @param problemFile the text of the problem file that describes their task
 * @param tables the text of each table that the problem file names
 * @param keyColumns the columns that the problem file gives for the instance and the variable; none in the wide layout
 */
public record Sample(Dataset data, String problemFile, Map<String, String> tables, List<String> keyColumns) {
    public Sample(Dataset data, String problemFile, Map<String, String> tables) {
        this(data, problemFile, tables, List.of());
    }
}
