package org.foresolve.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.foresolve.io.result.Json;
import org.foresolve.support.Version;

/** Joins a page's content with its template, styles and scripts, and with the chart library. */
final class Assets {
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
    private static final List<String> STYLES = List.of("page", "charts");
    private static final List<String> COMMON_SCRIPTS =
            List.of("words", "chart", "ranges", "decision", "slots", "packing", "layout", "route");

    private Assets() {}

    static String fill(Page page, int room) {
        Page.Content content = page.content(room);
        String script = script(page);
        Map<String, Object> values = new HashMap<>(content.words());
        values.put("version", Version.CURRENT);
        values.put("style", join(STYLES, ".css"));
        values.put("script", script);
        values.put("scriptHash", sha256(script));
        values.put("data", inert(content.data()));
        return Mustache.compiler()
                .withLoader(main -> new StringReader(read(page.name() + ".mustache")))
                .compile(read("page.mustache"))
                .execute(values);
    }

    private static String script(Page page) {
        List<String> own = new ArrayList<>(COMMON_SCRIPTS);
        own.addAll(page.scripts());
        own.add(page.name());
        return "/* D3\n" + read(D3 + "LICENSE") + "*/\n" + read(D3 + "dist/d3.min.js") + ";\n" + join(own, ".js");
    }

    /** Returns JSON in which no name can end the script element that holds it. */
    private static String inert(Map<String, Object> data) {
        StringWriter json = new StringWriter();
        try {
            Json.writeLine(data, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return json.toString().replace("<", "\\u003c");
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256.", e);
        }
    }

    private static String join(List<String> names, String ending) {
        StringJoiner joined = new StringJoiner("\n");
        names.forEach(name -> joined.add(read(name + ending)));
        return joined.toString();
    }

    private static String read(String resource) {
        try (InputStream in = requireNonNull(Assets.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
