package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.nonlinear.Portfolio;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** {@code type: portfolio}. The risk comes from a {@code covariance} table or from one of past {@code returns}. */
final class PortfolioType implements ProblemType {
    private static final String AVERSION = "risk-aversion";
    private static final String COVARIANCE = "covariance";
    private static final String RETURNS = "returns";

    @Override
    public String name() {
        return Portfolio.TYPE;
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        double aversion =
                section.allow("type", "assets", AVERSION, COVARIANCE, RETURNS).amount(AVERSION);
        if (section.has(COVARIANCE) == section.has(RETURNS)) {
            throw new InputException(
                    section.place() + ": A portfolio needs either a 'covariance' table or a table of past"
                            + " 'returns', each with a column for every asset. Give one of the two.");
        }
        String key = section.has(RETURNS) ? RETURNS : COVARIANCE;
        // The table is read once the assets are known, but a missing file is reported now.
        section.path(key);
        if (!section.has("assets")) {
            return ProblemDefinition.over(assets -> portfolio(section, key, assets, aversion));
        }
        Items assets = Items.read(section, "asset", List.of());
        return ProblemDefinition.of(portfolio(section, key, assets.names(), aversion))
                .withKnownCosts(assets.columns());
    }

    @Override
    public Problem restore(Fields fields) {
        return Portfolio.from(fields);
    }

    private static Portfolio portfolio(Section section, String key, List<String> assets, double aversion) {
        double[][] rows;
        try (Table table = section.table(key)) {
            int[] columns = assets.stream().mapToInt(table::column).toArray();
            rows = key.equals(RETURNS) ? wholePeriods(table, columns) : covariance(table, assets, columns);
        }
        try {
            return key.equals(RETURNS)
                    ? Portfolio.estimated(assets, rows, aversion)
                    : new Portfolio(assets, rows, aversion);
        } catch (InputException e) {
            throw e.at(section.place(key));
        }
    }

    private static double[][] wholePeriods(Table table, int[] columns) {
        List<double[]> periods = new ArrayList<>();
        while (table.next()) {
            double[] returns =
                    Arrays.stream(columns).mapToDouble(table::numberOrNaN).toArray();
            if (Arrays.stream(returns).noneMatch(Double::isNaN)) {
                periods.add(returns);
            }
        }
        return periods.toArray(new double[0][]);
    }

    /** Rows are named in a column headed "asset", or else in the first one, as pandas and R save them. */
    private static double[][] covariance(Table table, List<String> assets, int[] columns) {
        int names = table.find("asset") == Table.ABSENT ? 0 : table.find("asset");
        Map<Integer, double[]> byColumn = new HashMap<>();
        while (table.next()) {
            int own = table.find(Spelling.withoutZeroFraction(table.name(names)));
            if (Arrays.stream(columns).anyMatch(column -> column == own)
                    && byColumn.put(
                                    own,
                                    Arrays.stream(columns)
                                            .mapToDouble(table::number)
                                            .toArray())
                            != null) {
                throw table.error(names, "The asset " + table.quote(names) + " has two rows. Keep one.");
            }
        }
        double[][] covariance = new double[columns.length][];
        for (int asset = 0; asset < columns.length; asset++) {
            double[] row = byColumn.get(columns[asset]);
            if (row == null) {
                throw new InputException(table.label() + ": There is no row for the asset '" + assets.get(asset)
                        + "'. Give each asset a row, with its name in the first column.");
            }
            covariance[asset] = row;
        }
        return covariance;
    }
}
