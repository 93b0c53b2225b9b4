package org.foresolve.cli;

import java.io.IOException;
import java.util.List;

/** One subcommand. */
public interface Command {
    /** Returns what it does, in one line, and then any paragraphs for its own help. */
    List<String> description();

    /** Returns its arguments in order, and its options. */
    List<Flag<?>> flags();

    void run(Call call) throws IOException;
}
