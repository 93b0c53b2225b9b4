package org.foresolve.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.foresolve.support.InputException;

/** Parquet's own codecs, and gzip from the JDK, for which the library would need Hadoop. */
@SuppressWarnings("deprecation") // The factory still deals in its deprecated decompressor type.
final class ParquetCodecs extends CodecFactory {
    ParquetCodecs() {
        super(new PlainParquetConfiguration(), 0);
    }

    @Override
    protected BytesDecompressor createDecompressor(CompressionCodecName codec) {
        return switch (codec) {
            case GZIP -> new Gzip();
            case UNCOMPRESSED, SNAPPY, ZSTD, LZ4_RAW -> super.createDecompressor(codec);
            default ->
                throw new InputException("The file is compressed with " + codec + ". Save it with Snappy, gzip,"
                        + " Zstandard or LZ4, or without compression.");
        };
    }

    private static final class Gzip extends BytesDecompressor {
        @Override
        public BytesInput decompress(BytesInput page, int size) throws IOException {
            try (InputStream in = new GZIPInputStream(page.toInputStream())) {
                return BytesInput.from(in.readNBytes(size));
            }
        }

        @Override
        public void decompress(ByteBuffer page, int pageSize, ByteBuffer output, int size) throws IOException {
            output.put(decompress(BytesInput.from(page.slice(page.position(), pageSize)), size)
                    .toByteArray());
        }

        @Override
        public void release() {}
    }
}
