package org.foresolve.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The {@code foresolve} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // The library logs a few warnings, such as a time limit that was hit. Each becomes one plain line.
        System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s%n");
        System.exit(shell(Terminal.standard()).run(arguments));
    }

    static Shell shell(Terminal terminal) {
        return new Shell(commands(), terminal, Site.LOCAL);
    }

    /** Returns each command by its name, in the order of the help. */
    public static Map<String, Supplier<Command>> commands() {
        Map<String, Supplier<Command>> commands = new LinkedHashMap<>();
        commands.put("train", TrainCommand::new);
        commands.put("decide", DecideCommand::new);
        commands.put("evaluate", EvaluateCommand::new);
        commands.put("compare", CompareCommand::new);
        commands.put("front", FrontCommand::new);
        commands.put("hypervolume", HypervolumeCommand::new);
        commands.put("generate", GenerateCommand::new);
        commands.put("reproduce", ReproduceCommand::new);
        commands.put("inspect", InspectCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("completion", CompletionCommand::new);
        return commands;
    }
}
