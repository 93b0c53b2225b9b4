package org.foresolve.io.table;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an Excel workbook. A formula counts as the value that was saved with it. */
final class WorkbookSource implements RowSource {
    /** Quoted text, colours, conditions and escaped characters in a number format. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|General");

    private static final Pattern CALENDAR = Pattern.compile("[dyhDYH]");

    private final ReadableWorkbook workbook;
    private final Iterator<org.dhatim.fastexcel.reader.Row> rows;
    private final Map<String, Boolean> datesByFormat = new HashMap<>();

    private WorkbookSource(ReadableWorkbook workbook, String sheet) throws IOException {
        this.workbook = workbook;
        this.rows = sheet(sheet).openStream().iterator();
    }

    static RowSource open(Path file, String sheet) throws IOException {
        ReadableWorkbook workbook =
                Sources.guarded(() -> new ReadableWorkbook(file.toFile(), new ReadingOptions(true, false)));
        try {
            return Sources.guarded(() -> new WorkbookSource(workbook, sheet));
        } catch (IOException | InputException e) {
            workbook.close();
            throw e;
        }
    }

    @Override
    public boolean read(Row row) throws IOException {
        return Sources.guarded(() -> {
            if (!rows.hasNext()) {
                return false;
            }
            var cells = rows.next();
            row.begin(cells.getRowNum());
            for (Cell cell : cells) {
                row.addValue(cell == null ? null : value(cell));
            }
            return true;
        });
    }

    @Override
    public boolean omitsEmptyCells() {
        return true;
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    /** Returns the wanted sheet, or else the only one that holds more than a column of notes. */
    private Sheet sheet(String wanted) throws IOException {
        List<Sheet> filled = new ArrayList<>();
        for (Sheet sheet : workbook.getSheets().toList()) {
            if (Spelling.key(sheet.getName()).equals(Spelling.key(wanted))) {
                return sheet;
            }
            try (var content = sheet.openStream()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE
                        && content.anyMatch(row ->
                                row.stream().filter(WorkbookSource::isFilled).count() > 1)) {
                    filled.add(sheet);
                }
            }
        }
        if (filled.size() > 1) {
            throw new InputException("The workbook has the sheets "
                    + Names.list(filled.stream().map(Sheet::getName).toList())
                    + ". "
                    + (wanted.isEmpty()
                            ? "Name the one to read in data.sheet"
                            : "Call the one to read '" + wanted + "'")
                    + ", or save it alone.");
        }
        return filled.isEmpty() ? workbook.getFirstSheet() : filled.get(0);
    }

    private static boolean isFilled(@Nullable Cell cell) {
        return cell != null && !cell.getText().isBlank();
    }

    private @Nullable Object value(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            boolean unsaved = cell.getType() == CellType.FORMULA && cell.getValue() == null;
            return unsaved ? "=" + cell.getFormula() : cell.getValue();
        }
        if (!isDate(cell.getDataFormatString())) {
            return number;
        }
        // Serial numbers count days from 1899-12-30, or from 1904 in workbooks of old Macs.
        LocalDate start = workbook.isDate1904() ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
        LocalDateTime time = start.atStartOfDay()
                .plusSeconds(
                        Math.round(number.doubleValue() * Duration.ofDays(1).toSeconds()));
        return number.doubleValue() < 1 ? time.toLocalTime() : time;
    }

    private boolean isDate(@Nullable String format) {
        return format != null
                && datesByFormat.computeIfAbsent(
                        format,
                        code -> CALENDAR.matcher(LITERALS.matcher(code).replaceAll(""))
                                .find());
    }
}
