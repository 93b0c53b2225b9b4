package org.foresolve.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Named plain values: the form in which problems and models are stored, hashed and shipped.
 *
 * <p>A value is a {@code String}, {@code double[]}, {@code float[]}, {@code int[]}, {@code String[]} or
 * {@code Fields[]}. Arrays are shared, not copied.
 */
public final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    public Fields put(String key, String text) {
        return store(key, text);
    }

    public Fields put(String key, double... numbers) {
        return store(key, numbers);
    }

    public Fields put(String key, int integer) {
        return store(key, new int[] {integer});
    }

    public Fields put(String key, boolean flag) {
        return put(key, flag ? 1 : 0);
    }

    public Fields put(String key, float[] floats) {
        return store(key, floats);
    }

    public Fields put(String key, int[] integers) {
        return store(key, integers);
    }

    public Fields put(String key, List<String> texts) {
        return store(key, texts.toArray(new String[0]));
    }

    public Fields put(String key, Fields child) {
        return store(key, new Fields[] {child});
    }

    /** Stores each item as a child. */
    public <T> Fields putEach(String key, List<T> items, Function<T, Fields> toFields) {
        Fields[] children = new Fields[items.size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = toFields.apply(items.get(i));
        }
        return store(key, children);
    }

    /** Stores rows of any lengths. */
    public Fields putRows(String key, double[][] rows) {
        return putEach(key, Arrays.asList(rows), row -> new Fields().put("row", row));
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public String text(String key) {
        return get(key, String.class);
    }

    public double number(String key) {
        return doubles(key)[0];
    }

    public int integer(String key) {
        return ints(key)[0];
    }

    public boolean flag(String key) {
        return integer(key) != 0;
    }

    public double[] doubles(String key) {
        return get(key, double[].class);
    }

    public float[] floats(String key) {
        return get(key, float[].class);
    }

    public int[] ints(String key) {
        return get(key, int[].class);
    }

    public List<String> texts(String key) {
        return List.of(get(key, String[].class));
    }

    public Fields child(String key) {
        return get(key, Fields[].class)[0];
    }

    /** Restores what {@link #putEach} stored. */
    public <T> List<T> each(String key, Function<Fields, T> fromFields) {
        List<T> items = new ArrayList<>();
        for (Fields child : get(key, Fields[].class)) {
            items.add(fromFields.apply(child));
        }
        return List.copyOf(items);
    }

    /** Restores what {@link #putRows} stored. */
    public double[][] rows(String key) {
        return each(key, row -> row.doubles("row")).toArray(new double[0][]);
    }

    /** Returns every value, in the order of insertion. */
    public Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }

    private Fields store(String key, Object value) {
        values.put(key, value);
        return this;
    }

    private <T> T get(String key, Class<T> type) {
        Object value = values.get(key);
        if (!type.isInstance(value)) {
            throw new InputException("The stored field '" + key + "' is missing or of the wrong kind.");
        }
        return type.cast(value);
    }
}
