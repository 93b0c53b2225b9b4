package org.foresolve.cli;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;
import org.foresolve.support.Listener;

/** Tells the user what is going on: notes as lines, and on a terminal one line of progress that is drawn over. */
public final class Messages implements Listener {
    private static final long FIRST_DRAW_NANOS = 500_000_000;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final int BAR = 24;

    private final PrintWriter err;
    private final boolean quiet;
    private final boolean drawing;
    private final Set<String> said = new HashSet<>();
    private volatile long nextDraw = System.nanoTime() + FIRST_DRAW_NANOS;
    private int drawn;

    Messages(Terminal terminal, boolean quiet) {
        this.quiet = quiet;
        err = terminal.err();
        drawing = terminal.showsProgress() && !quiet;
    }

    @Override
    public void progress(String stage, int done, int total) {
        if (drawing && System.nanoTime() - nextDraw > 0) {
            nextDraw = System.nanoTime() + REDRAW_NANOS;
            int filled = total == 0 ? 0 : (int) ((long) BAR * done / total);
            draw(
                    total == 0
                            ? stage + " " + done
                            : "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + stage + " " + done + "/"
                                    + total);
        }
    }

    /** Says something that bears on the result, once, and even under {@code --quiet}. */
    @Override
    public synchronized void note(String message) {
        if (said.add(message)) {
            clearProgress();
            err.println(message);
        }
    }

    /** Says what was done, unless the user asked for quiet. */
    public void report(String message) {
        if (!quiet) {
            note(message);
        }
    }

    synchronized void clearProgress() {
        if (drawn > 0) {
            draw("");
        }
    }

    private synchronized void draw(String line) {
        err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())) + "\r");
        err.flush();
        drawn = line.length();
    }
}
