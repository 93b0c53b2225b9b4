package org.foresolve.study;

import java.util.Map;
import org.foresolve.data.Dataset;

/**
 * One draw of a study.
 *
 * @param data its instances
 * @param problemFile the text of the problem file that describes their task
 * @param tables the text of each table that the problem file names
 */
public record Sample(Dataset data, String problemFile, Map<String, String> tables) {}
