package org.foresolve.support;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The bytes of {@link Fields}: a count, then for each field its key, a tag and its value. Every text and array starts
 * with its length. Numbers are big-endian and text is UTF-8.
 */
public final class FieldsCodec {
    private static final byte TEXT = 1;
    private static final byte DOUBLES = 2;
    private static final byte FLOATS = 3;
    private static final byte INTS = 4;
    private static final byte TEXTS = 5;
    private static final byte CHILDREN = 6;
    private static final int DEEPEST = 32;
    private static final int MOST_BYTES = Integer.MAX_VALUE - 8;

    private ByteBuffer buffer;

    private FieldsCodec(ByteBuffer buffer) {
        this.buffer = buffer;
    }

    public static byte[] encode(Fields fields) {
        FieldsCodec codec = new FieldsCodec(ByteBuffer.allocate(1 << 12));
        codec.write(fields);
        return Arrays.copyOf(codec.buffer.array(), codec.buffer.position());
    }

    /** Reads all of the buffer. It allocates no more than the bytes that are really there can fill. */
    public static Fields decode(ByteBuffer bytes) {
        try {
            Fields fields = new FieldsCodec(bytes).read(0);
            if (bytes.hasRemaining()) {
                throw malformed();
            }
            return fields;
        } catch (BufferUnderflowException e) {
            throw malformed();
        }
    }

    /** Returns the SHA-256 of the fields in hexadecimal, as a key for what depends on them alone. */
    public static String fingerprint(Fields fields) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(encode(fields)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }

    private void write(Fields fields) {
        room(Integer.BYTES).putInt(fields.values().size());
        for (Map.Entry<String, Object> field : fields.values().entrySet()) {
            writeText(field.getKey());
            Object value = field.getValue();
            if (value instanceof String text) {
                room(1).put(TEXT);
                writeText(text);
            } else if (value instanceof double[] doubles) {
                startArray(DOUBLES, doubles.length, Double.BYTES)
                        .asDoubleBuffer()
                        .put(doubles);
            } else if (value instanceof float[] floats) {
                startArray(FLOATS, floats.length, Float.BYTES).asFloatBuffer().put(floats);
            } else if (value instanceof int[] ints) {
                startArray(INTS, ints.length, Integer.BYTES).asIntBuffer().put(ints);
            } else if (value instanceof String[] texts) {
                startArray(TEXTS, texts.length, 0);
                for (String text : texts) {
                    writeText(text);
                }
            } else {
                Fields[] children = (Fields[]) value;
                startArray(CHILDREN, children.length, 0);
                for (Fields child : children) {
                    write(child);
                }
            }
        }
    }

    private void writeText(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
    }

    private ByteBuffer startArray(byte tag, int length, int bytesEach) {
        int bytes = Math.multiplyExact(length, bytesEach);
        room(1 + Integer.BYTES + bytes).put(tag).putInt(length);
        return take(bytes);
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            long needed = (long) buffer.position() + bytes;
            if (needed > MOST_BYTES) {
                throw new InputException("At most 2 GB can be stored or sent in one piece, and this is more. Use fewer"
                        + " instances or folds, or an --epsilon for smaller fronts.");
            }
            long room = Math.min(MOST_BYTES, Math.max(needed, 2L * buffer.capacity()));
            buffer = ByteBuffer.allocate((int) room).put(buffer.flip());
        }
        return buffer;
    }

    private ByteBuffer take(int bytes) {
        ByteBuffer taken = buffer.slice(buffer.position(), bytes);
        buffer.position(buffer.position() + bytes);
        return taken;
    }

    private Fields read(int depth) {
        if (depth > DEEPEST) {
            throw malformed();
        }
        Fields fields = new Fields();
        for (int left = readLength(Integer.BYTES); left > 0; left--) {
            String key = readText();
            switch (buffer.get()) {
                case TEXT -> fields.put(key, readText());
                case DOUBLES -> {
                    double[] doubles = new double[readLength(Double.BYTES)];
                    take(doubles.length * Double.BYTES).asDoubleBuffer().get(doubles);
                    fields.put(key, doubles);
                }
                case FLOATS -> {
                    float[] floats = new float[readLength(Float.BYTES)];
                    take(floats.length * Float.BYTES).asFloatBuffer().get(floats);
                    fields.put(key, floats);
                }
                case INTS -> {
                    int[] ints = new int[readLength(Integer.BYTES)];
                    take(ints.length * Integer.BYTES).asIntBuffer().get(ints);
                    fields.put(key, ints);
                }
                case TEXTS -> fields.put(key, readEach(this::readText));
                case CHILDREN -> fields.putEach(key, readEach(() -> read(depth + 1)), child -> child);
                default -> throw malformed();
            }
        }
        return fields;
    }

    private <T> List<T> readEach(Supplier<T> reader) {
        List<T> items = new ArrayList<>();
        for (int left = readLength(Integer.BYTES); left > 0; left--) {
            items.add(reader.get());
        }
        return items;
    }

    private String readText() {
        byte[] bytes = new byte[readLength(1)];
        buffer.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private int readLength(int leastBytesEach) {
        int length = buffer.getInt();
        if (length < 0 || length > buffer.remaining() / leastBytesEach) {
            throw malformed();
        }
        return length;
    }

    private static InputException malformed() {
        return new InputException("The stored fields are malformed.");
    }
}
