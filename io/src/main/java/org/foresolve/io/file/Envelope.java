package org.foresolve.io.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;

/**
 * Stored {@link Fields}: a signature, the format's version, the length of the content, the content, and a CRC-32C of
 * all that. Numbers are big-endian.
 */
final class Envelope {
    static final int VERSION = 1;

    private static final byte[] SIGNATURE = "FORESOLVE\0\r\n".getBytes(StandardCharsets.US_ASCII);
    private static final int HEAD = SIGNATURE.length + 2 * Integer.BYTES;

    private Envelope() {}

    static byte[] seal(Fields fields) {
        byte[] content = FieldsCodec.encode(fields);
        ByteBuffer bytes = ByteBuffer.allocate(HEAD + content.length + Integer.BYTES)
                .put(SIGNATURE)
                .putInt(VERSION)
                .putInt(content.length)
                .put(content);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.array(), 0, bytes.position());
        return bytes.putInt((int) checksum.getValue()).array();
    }

    /** Reads only as much as the stream really holds, whatever its length field says. */
    static Fields open(InputStream stream) throws IOException {
        byte[] head = stream.readNBytes(HEAD);
        int compared = Math.min(head.length, SIGNATURE.length);
        if (compared == 0 || !Arrays.equals(head, 0, compared, SIGNATURE, 0, compared)) {
            throw new InputException("This is not a Foresolve model. Give a file that 'train' wrote.");
        }
        if (head.length < HEAD) {
            throw cutShort();
        }
        int version = ByteBuffer.wrap(head).getInt(SIGNATURE.length);
        if (version != VERSION) {
            throw new InputException("The model has format " + version + ", and this release reads format " + VERSION
                    + ". Use a newer release of Foresolve, or train again.");
        }
        byte[] content = stream.readNBytes(Math.max(0, ByteBuffer.wrap(head).getInt(HEAD - Integer.BYTES)));
        byte[] tail = stream.readNBytes(Integer.BYTES + 1);
        if (tail.length < Integer.BYTES) {
            throw cutShort();
        }
        CRC32C checksum = new CRC32C();
        checksum.update(head);
        checksum.update(content);
        if (tail.length > Integer.BYTES || ByteBuffer.wrap(tail).getInt() != (int) checksum.getValue()) {
            throw new InputException(
                    "The model has been altered: its checksum does not match. Copy it again, or train again.");
        }
        return FieldsCodec.decode(ByteBuffer.wrap(content));
    }

    private static InputException cutShort() {
        return new InputException("The model is truncated. Copy it again, or train again.");
    }
}
