package org.foresolve.io.result;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.task.Task;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/** Writes maps, lists, arrays, text and numbers as JSON, one document to a line. */
public final class Json {
    /** Whole numbers up to this are written without a fraction. */
    private static final double LARGEST_WHOLE = 1e15;

    private Json() {}

    private static final class Factory {
        static final JsonFactory INSTANCE = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .build();
    }

    public static void writeLine(Object document, Writer out) throws IOException {
        try (JsonGenerator json = Factory.INSTANCE.createGenerator(ObjectWriteContext.empty(), out)) {
            write(document, json);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
        out.write('\n');
    }

    /** Returns an object with these keys and values in turn, which keeps its order and can be added to. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    static Map<String, Object> byObjective(Task task, double[] values) {
        Map<String, Object> object = object();
        for (double value : values) {
            object.put(task.objectives().get(object.size()).name(), value);
        }
        return object;
    }

    /** Returns digits that read back as the same number, or the given text for one that is not finite. */
    static String number(double value, String unknown) {
        if (!Double.isFinite(value)) {
            return unknown;
        }
        return value == Math.rint(value) && Math.abs(value) < LARGEST_WHOLE
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    private static void write(Object value, JsonGenerator json) {
        if (value instanceof Map<?, ?> object) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : object.entrySet()) {
                json.writeName(entry.getKey().toString());
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(element, json);
            }
            json.writeEndArray();
        } else if (value instanceof double[] numbers) {
            write(Arrays.stream(numbers).boxed().toList(), json);
        } else if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof Float number && Float.isFinite(number)) {
            json.writeNumber(number.floatValue());
        } else if (value instanceof Number number) {
            json.writeNumber(number(number.doubleValue(), "null"));
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else {
            json.writeString(value.toString());
        }
    }
}
