package org.foresolve.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.support.Version;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one of some commands, and turns whatever goes wrong into a message and an exit status. */
public final class Shell {
    private static final int DONE = 0;
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    private static final int HELP_WIDTH = 100;
    private static final long MEGABYTE = 1 << 20;

    private final Map<String, Supplier<Command>> commands;
    private final Terminal terminal;
    private final Site site;

    /** Takes each command by its name, in the order of the help. Only the one that runs is made. */
    public Shell(Map<String, Supplier<Command>> commands, Terminal terminal, Site site) {
        this.commands = commands;
        this.terminal = terminal;
        this.site = site;
    }

    /** Reads options that a program passes in a command's own words. Errors point to that command's help. */
    public static Call read(String command, List<Flag<?>> flags, String... arguments) {
        CommandSpec spec = CommandSpec.create().name("foresolve " + command).interpolateVariables(false);
        flags.forEach(flag -> spec.add(flag.toSpec(spec.positionalParameters().size())));
        ParseResult parsed = parse(new CommandLine(spec).setExpandAtFiles(false), arguments);
        return new Call(given(parsed), Terminal.standard(), Site.LOCAL);
    }

    /** Returns 0 when done, 2 if the user's input is at fault, and 1 for anything else. */
    public int run(String... arguments) {
        try {
            return dispatch(arguments);
        } catch (InputException e) {
            return fail(BAD_INPUT, e.getMessage());
        } catch (UncheckedIOException e) {
            return isBrokenPipe(e.getCause()) ? FAILED : fail(FAILED, e.getMessage());
        } catch (IOException e) {
            return isBrokenPipe(e) ? FAILED : fail(FAILED, "Cannot write the result: " + e.getMessage());
        } catch (OutOfMemoryError e) {
            long had = Runtime.getRuntime().maxMemory() / MEGABYTE;
            long needed = Math.max(2 * had, Memory.neededFor(arguments) / MEGABYTE);
            return fail(
                    FAILED,
                    "Out of memory: Java had " + had + " MB, and this job needs about " + needed
                            + " MB or more. Give it that with " + site.memoryOption(needed) + ".");
        }
    }

    /** Returns all commands as picocli sees them. */
    public CommandLine describe() {
        CommandSpec top = addDescription(
                newSpec("foresolve"),
                List.of(
                        "Learn costs so that decisions come out well, and offer a few Pareto-optimal options.",
                        "Start with: foresolve generate depot -o depot; then train, decide and evaluate. Each command has its own --help."));
        top.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        CommandLine line = new CommandLine(top);
        commands.forEach((name, made) -> {
            Command command = made.get();
            line.addSubcommand(name, addDescription(specOf(name, command), command.description()));
        });
        return line;
    }

    private int dispatch(String[] arguments) throws IOException {
        String first = arguments.length == 0 ? "--help" : arguments[0];
        if (first.equals("--version") || first.equals("-V")) {
            return show("Foresolve " + Version.CURRENT + "\n");
        }
        if (first.equals("help") && arguments.length > 1) {
            return dispatch(new String[] {arguments[1], "--help"});
        }
        if (List.of("--help", "-h", "help").contains(first)) {
            show(describe().getUsageMessage(Help.Ansi.OFF));
            return arguments.length == 0 ? BAD_INPUT : DONE;
        }
        String name = Names.choose("command", first, commands.keySet());
        Command command = requireNonNull(commands.get(name)).get();
        CommandLine line = new CommandLine(specOf("foresolve " + name, command)).setExpandAtFiles(false);
        ParseResult parsed = parse(line, Arrays.copyOfRange(arguments, 1, arguments.length));
        if (parsed.isUsageHelpRequested()) {
            addDescription(line.getCommandSpec(), command.description());
            return show(line.getUsageMessage(Help.Ansi.OFF));
        }
        Call call = new Call(given(parsed), terminal, site);
        try {
            command.run(call);
            site.publish();
        } finally {
            call.messages().clearProgress();
        }
        return DONE;
    }

    private static Map<String, String> given(ParseResult parsed) {
        Map<String, String> given = new HashMap<>();
        for (ArgSpec matched : parsed.matchedArgs()) {
            String key = matched instanceof OptionSpec option ? option.longestName() : matched.paramLabel();
            given.put(key, matched.originalStringValues().get(0));
        }
        return given;
    }

    private static ParseResult parse(CommandLine line, String[] arguments) {
        try {
            return line.parseArgs(arguments);
        } catch (ParameterException e) {
            String hint = e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
                    ? Names.nearest(
                                    unmatched.getUnmatched().get(0),
                                    line.getCommandSpec().optionsMap().keySet())
                            .map(near -> " Did you mean " + near + "?")
                            .orElse("")
                    : "";
            throw new InputException(e.getMessage() + "." + hint + " See '" + line.getCommandName() + " --help'.", e);
        }
    }

    private static CommandSpec specOf(String name, Command command) {
        CommandSpec spec = newSpec(name);
        for (Flag<?> flag : RunFlags.join(command.flags(), RunFlags.COMMON)) {
            spec.add(flag.toSpec(spec.positionalParameters().size()));
        }
        return spec;
    }

    private static CommandSpec newSpec(String name) {
        CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        return spec;
    }

    private static CommandSpec addDescription(CommandSpec spec, List<String> description) {
        spec.usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(HELP_WIDTH / 3)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .description(description.get(0))
                .parameterListHeading("%n")
                .commandListHeading("%nCommands:%n")
                .footerHeading("%n")
                .footer(description.stream()
                        .skip(1)
                        .map(paragraph -> paragraph.replace("%", "%%"))
                        .toArray(String[]::new));
        return spec;
    }

    private int show(String text) throws IOException {
        terminal.out().append(text).flush();
        return DONE;
    }

    /** Returns whether a reader such as {@code head} has seen enough. Only the system's own wording tells. */
    private static boolean isBrokenPipe(@Nullable IOException e) {
        return e != null
                && e.getClass() == IOException.class
                && String.valueOf(e.getMessage()).contains("pipe");
    }

    private int fail(int status, @Nullable String message) {
        terminal.err().println("foresolve: " + message);
        return status;
    }
}
