package org.foresolve.io.problem;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.foresolve.io.table.Sources;
import org.foresolve.support.InputException;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds the tree of a YAML document from the parser's events, within limits. Tags construct nothing. */
final class YamlReader {
    private static final int MOST_BYTES = 1 << 20;
    private static final int DEEPEST = 20;
    private static final int MOST_VALUES = 200_000;

    private final Path file;
    private final Parser parser;
    private final Map<Anchor, YamlNode> anchors = new HashMap<>();

    private YamlReader(Path file, String text) {
        LoadSettings settings = LoadSettings.builder().build();
        this.file = file;
        this.parser = new ParserImpl(settings, new StreamReader(settings, text));
    }

    static YamlNode read(Path file) {
        try {
            return new YamlReader(file, text(file)).document();
        } catch (IOException e) {
            throw Sources.unreadable(file.toString(), e);
        } catch (MarkedYamlEngineException e) {
            String place = e.getProblemMark()
                    .map(mark -> ", line " + (mark.getLine() + 1) + ", column " + (mark.getColumn() + 1))
                    .orElse("");
            throw new InputException(
                    file + place + ": This is not valid YAML (" + e.getProblem() + "). Indent with spaces, close every"
                            + " bracket, and put quotes around text that holds a colon or starts with a symbol.",
                    e);
        } catch (YamlEngineException e) {
            throw new InputException(file + ": This is not YAML (" + e.getMessage() + "). Save it as UTF-8 text.", e);
        }
    }

    private static String text(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new InputException(file + ": A problem file may have at most " + MOST_BYTES + " bytes. Check that"
                        + " this is the problem file, and not a table.");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replace('\u00a0', ' ');
        }
    }

    private YamlNode document() {
        parser.next();
        if (parser.next().getEventId() == Event.ID.StreamEnd) {
            return new YamlNode(1, "", null, null, 1);
        }
        YamlNode root = node(0);
        parser.next();
        if (!parser.checkEvent(Event.ID.StreamEnd)) {
            throw error(line(parser.next()), "A second document starts here. Keep one problem in each file.");
        }
        return root;
    }

    private YamlNode node(int depth) {
        NodeEvent event = (NodeEvent) parser.next();
        int line = line(event);
        if (event instanceof AliasEvent alias) {
            YamlNode anchored = anchors.get(alias.getAlias());
            if (anchored == null) {
                throw error(
                        line,
                        "The alias *" + alias.getAlias()
                                + " has no anchor before it. Put quotes around it if it is text.");
            }
            return anchored;
        }
        if (depth > DEEPEST) {
            throw error(
                    line, "Values are nested more than " + DEEPEST + " deep, which is the limit. Check the brackets.");
        }
        YamlNode node = event instanceof ScalarEvent scalar
                ? new YamlNode(line, text(scalar), null, null, 1)
                : event.getEventId() == Event.ID.SequenceStart ? list(line, depth) : mapping(line, depth);
        if (event.getAnchor().isPresent()) {
            anchors.put(event.getAnchor().get(), node);
        }
        return node;
    }

    private YamlNode list(int line, int depth) {
        List<YamlNode> items = new ArrayList<>();
        int size = 1;
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            YamlNode item = node(depth + 1);
            items.add(item);
            size = grown(size, item, line);
        }
        parser.next();
        return new YamlNode(line, "", items, null, size);
    }

    private YamlNode mapping(int line, int depth) {
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        int size = 1;
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            YamlNode key = node(depth + 1);
            if (key.text().isEmpty()) {
                throw error(key.line(), "A key must be a name. Write each entry as 'key: value'.");
            }
            YamlNode value = node(depth + 1).onLine(key.line());
            YamlNode earlier = entries.put(key.text(), value);
            if (earlier != null) {
                throw error(
                        key.line(),
                        "The key '" + key.text() + "' is already on line " + earlier.line() + ". Keep one of the two.");
            }
            size = grown(size, value, line);
        }
        parser.next();
        return new YamlNode(line, "", null, entries, size);
    }

    private int grown(int size, YamlNode added, int line) {
        if (size + added.size() > MOST_VALUES) {
            throw error(
                    line,
                    "With its aliases expanded this holds more than " + MOST_VALUES
                            + " values, which is the limit. Move long lists into a table.");
        }
        return size + added.size();
    }

    private static String text(ScalarEvent scalar) {
        String text = scalar.getValue().strip();
        return scalar.isPlain() && (text.equals("~") || text.equals("null")) ? "" : text;
    }

    private static int line(Event event) {
        Optional<Mark> mark = event.getStartMark();
        return mark.isPresent() ? mark.get().getLine() + 1 : 1;
    }

    private InputException error(int line, String sentences) {
        return new InputException(file + ", line " + line + ": " + sentences);
    }
}
