package org.foresolve.milp.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.foresolve.milp.format.Columns.Column;
import org.foresolve.milp.format.LpSection.Heading;
import org.foresolve.milp.format.LpTokens.Kind;
import org.foresolve.milp.format.LpTokens.Token;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Sum;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.jspecify.annotations.Nullable;

/** Reads the CPLEX LP format, with the multi-objective section of CPLEX and Gurobi. */
final class LpReader {
    private static final Set<String> OBJECTIVE_ATTRIBUTES = Set.of("priority", "weight", "abstol", "reltol");

    private record Row(@Nullable String name, Sum sum, double rightHandSide, double otherLimit) {}

    private final LpTokens tokens;
    private final Columns columns = new Columns();
    private final Map<Objective, Sum> objectives = new LinkedHashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private final Set<String> rowNames = new HashSet<>();

    private LpReader(String text) {
        tokens = new LpTokens(text);
    }

    static LinearModel read(String source, String text) {
        LpReader reader = new LpReader(text);
        try {
            reader.sections();
            return reader.model();
        } catch (InputException e) {
            throw e.at(source + ", line " + reader.tokens.line());
        }
    }

    private void sections() {
        LpSection section = takeHeading("Minimize or Maximize");
        if (section != LpSection.MINIMIZE && section != LpSection.MAXIMIZE) {
            throw new InputException("An LP file must begin with Minimize or Maximize.");
        }
        objectives(section == LpSection.MAXIMIZE);
        while ((section = takeHeading("a sign, or a heading such as Subject To, Bounds or End")) != LpSection.END) {
            if (section == LpSection.MINIMIZE || section == LpSection.MAXIMIZE) {
                throw new InputException("This is a second objective section. List all objectives under one heading,"
                        + " such as 'Minimize multi-objectives'.");
            }
            while (!atSectionEnd()) {
                entry(section);
            }
        }
        if (tokens.peek().kind() != Kind.END) {
            throw unexpected("nothing after End");
        }
    }

    private void entry(LpSection section) {
        switch (section) {
            case CONSTRAINTS -> constraint();
            case BOUNDS -> bound();
            case INTEGERS -> column().integer = true;
            case BINARIES -> column().binary = true;
            case SEMI_CONTINUOUS -> throw Syntax.unsupported("Semi-continuous variables");
            case SPECIAL_ORDERED_SETS -> throw Syntax.unsupported("Special ordered sets (SOS)");
            case PIECEWISE_LINEAR -> throw Syntax.unsupported("Piecewise-linear functions");
            case SCENARIO -> throw Syntax.unsupported("Scenarios");
            default -> throw Syntax.unsupported("General constraints");
        }
    }

    private void objectives(boolean maximized) {
        boolean several = tokens.peek().is("multi")
                && tokens.peek(1).is("-")
                && tokens.peek(2).is("objectives");
        if (several) {
            skip(3);
        }
        do {
            String label = label();
            String name = label != null ? label : several ? "obj" + (objectives.size() + 1) : "obj";
            boolean reversed = several && weight() < 0;
            if (objectives.put(new Objective(name, maximized != reversed), sum()) != null) {
                throw new InputException("The objective '" + name + "' is named twice. Give each its own name.");
            }
        } while (several && atLabel());
    }

    private double weight() {
        double weight = 1;
        while (tokens.peek(1).kind() == Kind.EQUAL) {
            Token attribute = tokens.take();
            if (!OBJECTIVE_ATTRIBUTES.contains(attribute.text().toLowerCase(Locale.ROOT))) {
                throw new InputException(
                        "Expected Priority, Weight, AbsTol or RelTol, but found " + attribute.quoted() + ".");
            }
            skip(1);
            double value = limit();
            weight = attribute.is("weight") ? value : weight;
        }
        return weight;
    }

    private void constraint() {
        String name = label();
        if (name != null && !rowNames.add(name)) {
            throw new InputException("The constraint '" + name + "' is named twice. Give each its own name.");
        }
        rows.add(atLimitAndRelation() ? rowAfterLimit(name) : rowBeforeLimit(name));
        if (tokens.peek().kind() == Kind.ARROW) {
            throw Syntax.unsupported("Indicator constraints");
        }
        if (!tokens.peek().first() && !atLabel()) {
            throw unexpected("a single number on the right-hand side, and all variables on the left");
        }
    }

    private Row rowBeforeLimit(@Nullable String name) {
        Sum sum = sum();
        Kind relation = relation();
        return row(name, sum, relation, limit());
    }

    private Row rowAfterLimit(@Nullable String name) {
        double left = limit();
        Kind relation = relation();
        Sum sum = sum();
        if (!tokens.peek().isRelation()) {
            return row(name, sum, mirrored(relation), left);
        }
        Kind second = relation();
        double right = limit();
        if (second != relation || relation == Kind.EQUAL || (relation == Kind.AT_MOST ? left > right : left < right)) {
            throw new InputException("This range cannot be met. Write it as: lower <= sum <= upper.");
        }
        return Double.isInfinite(right) ? new Row(name, sum, left, right) : new Row(name, sum, right, left);
    }

    private static Row row(@Nullable String name, Sum sum, Kind relation, double limit) {
        double other = relation == Kind.AT_MOST
                ? Double.NEGATIVE_INFINITY
                : relation == Kind.AT_LEAST ? Double.POSITIVE_INFINITY : limit;
        if (Double.isInfinite(limit) && limit == other) {
            throw new InputException("No sum can meet the right-hand side " + limit + ". Give a finite one.");
        }
        return new Row(name, sum, limit, other);
    }

    private void bound() {
        if (atLimitAndRelation()) {
            double limit = limit();
            Kind relation = mirrored(relation());
            Column column = column();
            bound(column, relation, limit);
            if (tokens.peek().isRelation()) {
                bound(column, relation(), limit());
            }
            return;
        }
        Column column = column();
        if (tokens.peek().is("free")) {
            skip(1);
            column.setLower(Double.NEGATIVE_INFINITY);
            column.setUpper(Double.POSITIVE_INFINITY);
        } else {
            bound(column, relation(), limit());
        }
    }

    private static void bound(Column column, Kind relation, double limit) {
        if (relation != Kind.AT_MOST) {
            column.setLower(limit);
        }
        if (relation != Kind.AT_LEAST) {
            column.setUpper(limit);
        }
    }

    private Sum sum() {
        Sum sum = new Sum();
        if (tokens.peek().kind() == Kind.NUMBER || atVariable()) {
            term(sum);
        }
        while (tokens.peek().kind() == Kind.SIGN || tokens.peek().kind() == Kind.QUADRATIC) {
            term(sum);
        }
        return sum;
    }

    private void term(Sum sum) {
        double sign = sign();
        boolean numbered = tokens.peek().kind() == Kind.NUMBER;
        double coefficient = numbered ? sign * Syntax.coefficient(tokens.take().text()) : sign;
        if (numbered && tokens.peek().is("*")) {
            throw unexpected("a space alone between a coefficient and its variable");
        } else if (tokens.peek().kind() == Kind.QUADRATIC) {
            skip(1);
            throw Syntax.unsupported("Quadratic terms");
        } else if (atVariable()) {
            sum.plus(coefficient, tokens.peek().text());
            column();
        } else if (numbered) {
            sum.plus(coefficient);
        } else {
            throw unexpected("a number or a variable");
        }
    }

    private double sign() {
        double sign = 1;
        while (tokens.peek().kind() == Kind.SIGN) {
            sign *= tokens.take().is("-") ? -1 : 1;
        }
        return sign;
    }

    private double limit() {
        double sign = sign();
        if (!isLimit(tokens.peek())) {
            throw unexpected("a number");
        }
        return sign * Syntax.limit(tokens.take().text()) + 0.0;
    }

    private Kind relation() {
        if (!tokens.peek().isRelation()) {
            throw unexpected("<=, >= or =");
        }
        return tokens.take().kind();
    }

    private Column column() {
        if (tokens.peek().kind() != Kind.NAME) {
            throw unexpected("a variable");
        }
        Token name = tokens.take();
        if (Syntax.isInfinity(name.text()) || name.is("nan")) {
            throw new InputException("Expected a variable or a finite coefficient, but found " + name.quoted() + ".");
        }
        return columns.declare(name.text());
    }

    private @Nullable String label() {
        if (!atLabel()) {
            return null;
        }
        String name = tokens.take().text();
        skip(1);
        if (tokens.peek().kind() == Kind.COLON) {
            throw Syntax.unsupported("Special ordered sets (SOS)");
        }
        return name;
    }

    private LpSection takeHeading(String expected) {
        Heading heading = heading();
        if (heading == null) {
            throw unexpected(expected);
        }
        skip(heading.words().length);
        return heading.section();
    }

    private @Nullable Heading heading() {
        Token token = tokens.peek();
        if (token.kind() != Kind.NAME
                || !token.first()
                || atLabel()
                || tokens.peek(1).isRelation()) {
            return null;
        }
        Heading heading = LpSection.spelledBy(tokens);
        if (heading == null || heading.words().length > 1 || !columns.has(token.text())) {
            return heading;
        }
        if (!token.indented() && tokens.peek(1).first()) {
            throw new InputException(token.quoted() + " on line " + token.line()
                    + " could be a heading or a variable. Rename the variable.");
        }
        return null;
    }

    private boolean atSectionEnd() {
        return tokens.peek().kind() == Kind.END || heading() != null;
    }

    private boolean atVariable() {
        return tokens.peek().kind() == Kind.NAME && !atLabel() && heading() == null;
    }

    private boolean atLabel() {
        Kind kind = tokens.peek().kind();
        return (kind == Kind.NAME || (kind == Kind.NUMBER && tokens.peek().first()))
                && tokens.peek(1).kind() == Kind.COLON;
    }

    private boolean atLimitAndRelation() {
        int signs = tokens.peek().kind() == Kind.SIGN ? 1 : 0;
        return isLimit(tokens.peek(signs)) && tokens.peek(signs + 1).isRelation();
    }

    private static boolean isLimit(Token token) {
        return token.kind() == Kind.NUMBER || Syntax.isInfinity(token.text());
    }

    private static Kind mirrored(Kind relation) {
        return relation == Kind.AT_MOST ? Kind.AT_LEAST : relation == Kind.AT_LEAST ? Kind.AT_MOST : relation;
    }

    private void skip(int count) {
        for (int skipped = 0; skipped < count; skipped++) {
            tokens.take();
        }
    }

    private InputException unexpected(String expected) {
        return new InputException(
                "Expected " + expected + ", but found " + tokens.take().quoted() + ".");
    }

    private LinearModel model() {
        ModelBuilder builder = columns.toBuilder();
        objectives.forEach(builder::add);
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            String name = row.name() != null ? row.name() : unusedName("c" + (index + 1));
            builder.range(name, row.sum(), row.rightHandSide(), row.otherLimit());
        }
        return builder.build();
    }

    private String unusedName(String wanted) {
        String name = wanted;
        while (!rowNames.add(name)) {
            name += "_";
        }
        return name;
    }
}
