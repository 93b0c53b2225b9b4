package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A page of the manual, as its fenced blocks.
 *
 * @param file where it is
 * @param blocks in order
 */
record Page(Path file, List<Block> blocks) {
    private static final Pattern FENCE = Pattern.compile("(?ms)^ *```(\\S*) *(.*?)\\n(.*?)^ *```$");
    private static final Pattern TITLE = Pattern.compile("title=\"(.+?)\"");
    private static final Pattern WORD = Pattern.compile("#.*|(?:'[^']*'|\"[^\"]*\"|\\S)+");
    private static final Pattern LAUNCHER = Pattern.compile("(.*/)?foresolve");

    /**
     * What stands between two fences.
     *
     * @param language the first word after the opening fence
     * @param marks the rest of that line
     * @param text the lines
     */
    record Block(String language, String marks, String text) {
        /** Returns the file that the block shows. */
        Optional<String> title() {
            return TITLE.matcher(marks).results().map(match -> match.group(1)).findFirst();
        }

        /** Returns each command's words. In a console block, commands are the lines after a prompt. */
        List<List<String>> commands() {
            return text.replace("\\\n", " ")
                    .lines()
                    .map(String::strip)
                    .filter(line -> language.equals("sh") || (language.equals("console") && line.startsWith("$ ")))
                    .map(line -> words(line.replaceFirst("^\\$ ", "")))
                    .filter(words -> !words.isEmpty())
                    .toList();
        }
    }

    static Page read(Path file) throws IOException {
        return new Page(
                file,
                FENCE.matcher(Files.readString(file))
                        .results()
                        .map(match -> new Block(
                                match.group(1), match.group(2), match.group(3).stripIndent()))
                        .toList());
    }

    List<Block> in(String language) {
        return blocks.stream()
                .filter(block -> block.language().equals(language))
                .toList();
    }

    /** Returns the arguments of a call of Foresolve, up to any redirection, or nothing for another program. */
    static Optional<String[]> arguments(List<String> command) {
        List<String> call =
                command.stream().dropWhile(word -> word.matches("[A-Z_]+=.*")).toList();
        return call.isEmpty() || !LAUNCHER.matcher(call.get(0)).matches()
                ? Optional.empty()
                : Optional.of(call.stream()
                        .skip(1)
                        .takeWhile(word -> !word.matches("[|<>&]+"))
                        .toArray(String[]::new));
    }

    private static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .map(match -> match.group())
                .filter(word -> !word.startsWith("#"))
                .map(word -> word.replaceAll("(['\"])(.*?)\\1", "$2"))
                .toList();
    }

    @Override
    public String toString() {
        return file.getFileName().toString();
    }
}
