package org.foresolve.io.table;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/** The rows of a Parquet file, one row group at a time. Messages count its column names as line 1. */
final class ParquetSource implements RowSource {
    private static final int JULIAN_DAY_OF_1970 = 2_440_588;
    private static final LocalDateTime EPOCH = LocalDate.EPOCH.atStartOfDay();

    private final ParquetFileReader file;
    private final MessageType schema;
    private List<ColumnReader> columns = List.of();
    private long rowsLeftInGroup;
    private long line;

    private ParquetSource(ParquetFileReader file) {
        this.file = file;
        this.schema = file.getFileMetaData().getSchema();
    }

    static RowSource open(Path path) throws IOException {
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new ParquetCodecs())
                .usePageChecksumVerification()
                .build();
        return new ParquetSource(Sources.guarded(() -> ParquetFileReader.open(new LocalInputFile(path), options)));
    }

    @Override
    public boolean read(Row row) throws IOException {
        row.begin(++line);
        if (line == 1) {
            readNames(row);
            return true;
        }
        return Sources.guarded(() -> readValues(row));
    }

    @Override
    public boolean startsWithHeader() {
        return true;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void readNames(Row row) {
        for (Type field : schema.getFields()) {
            if (!field.isPrimitive() || field.isRepetition(Type.Repetition.REPEATED)) {
                throw Sources.nested(field.getName());
            }
            row.add(field.getName());
        }
    }

    private boolean readValues(Row row) throws IOException {
        while (rowsLeftInGroup == 0) {
            PageReadStore group = file.readNextRowGroup();
            if (group == null) {
                return false;
            }
            var store = new ColumnReadStoreImpl(
                    group,
                    new DummyRecordConverter(schema).getRootConverter(),
                    schema,
                    file.getFileMetaData().getCreatedBy());
            columns = schema.getColumns().stream().map(store::getColumnReader).toList();
            rowsLeftInGroup = group.getRowCount();
        }
        rowsLeftInGroup--;
        for (ColumnReader column : columns) {
            ColumnDescriptor descriptor = column.getDescriptor();
            boolean present = column.getCurrentDefinitionLevel() == descriptor.getMaxDefinitionLevel();
            Object value = present ? value(column, descriptor.getPrimitiveType()) : null;
            boolean decimal =
                    descriptor.getPrimitiveType().getLogicalTypeAnnotation() instanceof DecimalLogicalTypeAnnotation;
            row.addValue(decimal && value != null ? new BigDecimal(value.toString()) : value);
            column.consume();
        }
        return true;
    }

    /** The library's stringifier knows dates, times, decimals and unsigned numbers. */
    private static Object value(ColumnReader column, PrimitiveType type) {
        if (type.getLogicalTypeAnnotation() instanceof TimestampLogicalTypeAnnotation stamp) {
            return EPOCH.plus(
                    column.getLong(), ChronoUnit.valueOf(stamp.getUnit().name()));
        }
        return switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> column.getBoolean();
            case FLOAT -> column.getFloat();
            case DOUBLE -> column.getDouble();
            case INT32 -> type.stringifier().stringify(column.getInteger());
            case INT64 -> type.stringifier().stringify(column.getLong());
            case INT96 -> sparkTimestamp(column.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
            case BINARY, FIXED_LEN_BYTE_ARRAY ->
                type.getLogicalTypeAnnotation() == null
                        ? column.getBinary().toStringUsingUTF8()
                        : type.stringifier().stringify(column.getBinary());
        };
    }

    private static LocalDateTime sparkTimestamp(ByteBuffer nanosThenDay) {
        return EPOCH.plusNanos(nanosThenDay.getLong()).plusDays((long) nanosThenDay.getInt() - JULIAN_DAY_OF_1970);
    }
}
