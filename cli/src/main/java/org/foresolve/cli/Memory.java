package org.foresolve.cli;

import java.io.File;

/** A rough measure of the memory that a command needs. */
final class Memory {
    /** Numbers take about as much room as their text, and training holds them a second time, scaled. */
    private static final int PER_BYTE_OF_TEXT = 4;

    private static final int PER_COMPRESSED_BYTE = 16;

    private Memory() {}

    /** Returns the bytes needed for the files that some arguments name. */
    static long neededFor(String[] arguments) {
        long needed = 0;
        for (String argument : arguments) {
            boolean compressed =
                    argument.endsWith(".gz") || argument.endsWith(".xlsx") || argument.endsWith(".parquet");
            needed += new File(argument).length() * (compressed ? PER_COMPRESSED_BYTE : PER_BYTE_OF_TEXT);
        }
        return needed;
    }
}
