package org.foresolve.milp.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.foresolve.milp.format.Columns.Column;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Sum;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;
import org.jspecify.annotations.Nullable;

/** Reads MPS, free or fixed. Each row of type N is an objective, which covers multi-objective MPS too. */
final class MpsReader {
    private static final String PULP_SENSE = "*SENSE:";
    private static final int[][] FIXED_FIELDS = {{1, 3}, {4, 12}, {14, 22}, {24, 36}, {39, 47}, {49, 61}};
    private static final Set<String> SECTIONS =
            Set.of("NAME", "OBJSENSE", "OBJNAME", "ROWS", "LAZYCONS", "USERCUTS", "COLUMNS", "RHS", "RANGES", "BOUNDS");
    private static final String END = "ENDATA";

    private static final class Row {
        final char type;
        final Sum sum = new Sum();
        boolean reversed;
        double rightHandSide = Double.NaN;
        double range = Double.NaN;

        Row(char type) {
            this.type = type;
        }
    }

    private final boolean fixed;
    private final Columns columns = new Columns();
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private final Map<String, String> vectorOfSection = new HashMap<>();
    private final Set<Column> markedWithoutBounds = new HashSet<>();
    private String section = "";
    private @Nullable Boolean maximized;
    private @Nullable String onlyObjective;
    private boolean marked;
    private int line;

    private MpsReader(boolean fixed) {
        this.fixed = fixed;
    }

    /** Splits lines at blanks. Only where that fails, as on names with spaces, are the fixed columns used. */
    static LinearModel read(String source, String text) {
        MpsReader free = new MpsReader(false);
        try {
            return free.parse(source, text);
        } catch (InputException asFree) {
            MpsReader fixed = new MpsReader(true);
            try {
                return fixed.parse(source, text);
            } catch (InputException asFixed) {
                throw fixed.line > free.line ? asFixed : asFree;
            }
        }
    }

    private LinearModel parse(String source, String text) {
        try {
            for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
                line++;
                accept(lines.next().stripTrailing());
            }
            if (!section.equals(END)) {
                throw new InputException("The file ends without ENDATA, so it may be cut short.");
            }
            return model();
        } catch (InputException e) {
            throw e.at(source + ", line " + Math.max(line, 1));
        }
    }

    private void accept(String text) {
        if (text.startsWith(PULP_SENSE)) {
            sense(text.substring(PULP_SENSE.length()).strip());
        }
        List<String> words = Syntax.words(text);
        if (words.isEmpty() || text.startsWith("*") || (text.charAt(0) > ' ' && heading(words))) {
            return;
        }
        List<String> fields = fixed && !section.equals("OBJSENSE") ? fixedFields(text) : words;
        switch (section) {
            case "OBJSENSE" -> sense(fields.get(0));
            case "OBJNAME" -> onlyObjective = fields.get(0);
            case "ROWS", "LAZYCONS", "USERCUTS" -> row(fields);
            case "COLUMNS" -> column(fields);
            case "RHS", "RANGES" -> limits(fields);
            case "BOUNDS" -> bound(fields);
            case END -> throw new InputException("Expected nothing after ENDATA, but found '" + words.get(0) + "'.");
            default -> throw new InputException("Expected a section such as ROWS, but found '" + words.get(0) + "'.");
        }
    }

    private boolean heading(List<String> words) {
        String name = words.get(0).toUpperCase(Locale.ROOT);
        if (words.size() > 2 && !(name.equals("NAME") && rows.isEmpty()) && !name.equals("CSECTION")) {
            return false;
        }
        switch (name) {
            case "QUADOBJ", "QMATRIX", "QSECTION", "QCMATRIX" -> throw Syntax.unsupported("Quadratic terms");
            case "CSECTION" -> throw Syntax.unsupported("Cones");
            case "SOS", "SETS" -> throw Syntax.unsupported("Special ordered sets (SOS)");
            case "INDICATORS" -> throw Syntax.unsupported("Indicator constraints");
            case "GENCONS" -> throw Syntax.unsupported("General constraints");
            case "PWLOBJ", "PWLNAM", "PWLCON" -> throw Syntax.unsupported("Piecewise-linear functions");
            case "SCENARIOS" -> throw Syntax.unsupported("Scenarios");
            default -> {}
        }
        if (!SECTIONS.contains(name) && !name.equals(END)) {
            if (words.size() == 1 && !section.startsWith("OBJ")) {
                throw Names.unknown("section", words.get(0), new TreeSet<>(SECTIONS));
            }
            return false;
        }
        if (section.equals(END)) {
            return false;
        }
        section = name;
        if (words.size() == 2 && name.equals("OBJSENSE")) {
            sense(words.get(1));
        } else if (words.size() == 2 && name.equals("OBJNAME")) {
            onlyObjective = words.get(1);
        } else if (words.size() == 2 && !name.equals("NAME")) {
            throw new InputException("Expected nothing after " + name + ", but found '" + words.get(1) + "'.");
        }
        return true;
    }

    private void sense(String word) {
        boolean stated = switch (word.toUpperCase(Locale.ROOT)) {
            case "MAX", "MAXIMIZE", "MAXIMISE" -> true;
            case "MIN", "MINIMIZE", "MINIMISE" -> false;
            default -> throw new InputException("Expected the sense MIN or MAX, but found '" + word + "'.");
        };
        if (maximized != null && maximized != stated) {
            throw new InputException("The sense " + word + " contradicts an earlier line. Keep one of them.");
        }
        maximized = stated;
    }

    // CPLEX and Gurobi follow each of several objectives with its priority, its weight and two tolerances.
    private void row(List<String> fields) {
        String type = fields.get(0).toUpperCase(Locale.ROOT);
        boolean weighted = type.equals("N") && fields.size() == 6;
        boolean lazyLevel = section.equals("LAZYCONS") && fields.size() == 3;
        if (type.length() != 1 || !"NLGE".contains(type) || !(fields.size() == 2 || weighted || lazyLevel)) {
            throw malformed(fields, "a type (N, L, G or E) and a name");
        }
        Row row = new Row(type.charAt(0));
        row.reversed = weighted && Syntax.coefficient(fields.get(3)) < 0;
        if (rows.put(fields.get(1), row) != null) {
            throw new InputException("The row '" + fields.get(1) + "' is named twice. Give each its own name.");
        }
    }

    private void column(List<String> fields) {
        if (fields.contains("'MARKER'")) {
            marker(fields);
            return;
        }
        if (fields.size() != 3 && fields.size() != 5) {
            throw malformed(fields, "a variable, then one or two rows with their coefficients");
        }
        String name = fields.get(0);
        Column column = columns.declare(name);
        if (marked && !column.integer) {
            column.integer = true;
            markedWithoutBounds.add(column);
        }
        for (int field = 1; field < fields.size(); field += 2) {
            Sum sum = existingRow(fields.get(field)).sum;
            if (sum.variables().contains(name)) {
                throw new InputException(
                        "'" + name + "' has a second coefficient in '" + fields.get(field) + "'. Keep one of them.");
            }
            sum.plus(Syntax.coefficient(fields.get(field + 1)), name);
        }
    }

    private void marker(List<String> fields) {
        switch (fields.get(fields.size() - 1)) {
            case "'INTORG'" -> marked = true;
            case "'INTEND'" -> marked = false;
            case "'SOSORG'", "'SOSEND'" -> throw Syntax.unsupported("Special ordered sets (SOS)");
            default -> throw malformed(fields, "the marker 'INTORG' or 'INTEND'");
        }
    }

    private void limits(List<String> fields) {
        if (fields.size() < 2 || fields.size() > 5) {
            throw malformed(fields, "one or two rows with their values");
        }
        int first = fields.size() % 2;
        if (first == 1) {
            requireOneVector(fields.get(0));
        }
        for (int field = first; field < fields.size(); field += 2) {
            Row row = existingRow(fields.get(field));
            boolean range = section.equals("RANGES");
            if (!Double.isNaN(range ? row.range : row.rightHandSide)) {
                throw new InputException(
                        "The row '" + fields.get(field) + "' has a second value in " + section + ". Keep one of them.");
            }
            String text = fields.get(field + 1);
            if (!range) {
                row.rightHandSide = row.type == 'N' || row.type == 'E' ? Syntax.coefficient(text) : Syntax.limit(text);
            } else if (row.type == 'N') {
                throw new InputException("The objective '" + fields.get(field) + "' cannot have a range.");
            } else {
                row.range = Syntax.limit(text);
            }
        }
    }

    private void bound(List<String> fields) {
        String type = fields.get(0).toUpperCase(Locale.ROOT);
        boolean valued = switch (type) {
            case "LO", "UP", "FX", "LI", "UI" -> true;
            case "FR", "MI", "PL", "BV" -> fields.size() == 4;
            case "SC", "SI" -> throw Syntax.unsupported("Semi-continuous variables");
            default -> throw malformed(fields, "a bound of type LO, UP, FX, FR, MI, PL, BV, LI or UI");
        };
        int nameField = fields.size() - (valued ? 2 : 1);
        if (nameField != 1 && nameField != 2) {
            throw malformed(fields, "a bound's type, its variable and its value");
        }
        if (nameField == 2) {
            requireOneVector(fields.get(1));
        }
        Column column = columns.existing(fields.get(nameField));
        markedWithoutBounds.remove(column);
        setBound(column, type, valued ? Syntax.limit(fields.get(nameField + 1)) : 0);
    }

    private static void setBound(Column column, String type, double value) {
        column.integer |= type.equals("LI") || type.equals("UI");
        column.binary |= type.equals("BV");
        switch (type) {
            case "LO", "LI", "FX" -> column.setLower(value);
            case "MI", "FR" -> column.setLower(Double.NEGATIVE_INFINITY);
            default -> {}
        }
        switch (type) {
            case "UP", "UI", "FX" -> column.setUpper(value);
            case "PL", "FR" -> column.setUpper(Double.POSITIVE_INFINITY);
            default -> {}
        }
        if (column.upper < 0 && !column.lowerStated) {
            column.lower = Double.NEGATIVE_INFINITY;
        }
    }

    private void requireOneVector(String name) {
        String earlier = vectorOfSection.putIfAbsent(section, name);
        if (earlier != null && !earlier.equals(name)) {
            throw new InputException(
                    section + " holds two sets of values, '" + earlier + "' and '" + name + "'. Keep one of them.");
        }
    }

    private Row existingRow(String name) {
        Row row = rows.get(name);
        if (row == null) {
            throw Names.unknown("row", name, rows.keySet());
        }
        return row;
    }

    private LinearModel model() {
        if (onlyObjective != null && existingRow(onlyObjective).type != 'N') {
            throw new InputException("OBJNAME names '" + onlyObjective + "', which is not a row of type N.");
        }
        for (Column column : markedWithoutBounds) {
            column.binary = true;
        }
        ModelBuilder builder = columns.toBuilder();
        for (Map.Entry<String, Row> entry : rows.entrySet()) {
            String name = entry.getKey();
            Row row = entry.getValue();
            double rightHandSide = Double.isNaN(row.rightHandSide) ? 0 : row.rightHandSide;
            if (row.type != 'N') {
                builder.range(name, row.sum, rightHandSide, otherLimit(row, rightHandSide));
            } else if (onlyObjective == null || onlyObjective.equals(name)) {
                Objective objective = new Objective(name, Boolean.TRUE.equals(maximized) != row.reversed);
                builder.add(objective, row.sum.plus(-rightHandSide));
            }
        }
        return builder.build();
    }

    private static double otherLimit(Row row, double rightHandSide) {
        if (Double.isNaN(row.range)) {
            return row.type == 'E' ? rightHandSide : (row.type == 'L' ? -1 : 1) * Double.POSITIVE_INFINITY;
        }
        return rightHandSide + (row.type == 'E' ? row.range : (row.type == 'L' ? -1 : 1) * Math.abs(row.range));
    }

    private static InputException malformed(List<String> fields, String expected) {
        return new InputException("Expected " + expected + ", but found '" + String.join(" ", fields) + "'.");
    }

    private static List<String> fixedFields(String text) {
        List<String> fields = new ArrayList<>();
        StringBuilder outside = new StringBuilder();
        int previousEnd = 0;
        for (int[] span : FIXED_FIELDS) {
            int start = Math.min(span[0], text.length());
            outside.append(text, previousEnd, start);
            previousEnd = Math.min(span[1], text.length());
            String field = text.substring(start, previousEnd).trim();
            if (!field.isEmpty()) {
                fields.add(field);
            }
        }
        if (!outside.append(text, previousEnd, text.length()).toString().trim().isEmpty()) {
            throw new InputException("This line does not keep to the columns of fixed MPS, as names with spaces must.");
        }
        return fields;
    }
}
