package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.nonlinear.Newsvendor;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.task.Objective;

/** {@code type: newsvendor}. {@code shortage} and {@code surplus} are each a key, or a column of {@code products}. */
final class NewsvendorType implements ProblemType {
    private static final List<String> COSTS = List.of("shortage", "surplus");

    @Override
    public String name() {
        return Newsvendor.TYPE;
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        section.allow("type", "products", "shortage", "surplus");
        if (!section.has("products")) {
            COSTS.forEach(section::amount);
            return ProblemDefinition.over(products -> newsvendor(section, new Items(products, KnownCosts.NONE)));
        }
        List<String> columns = new ArrayList<>(COSTS);
        columns.removeIf(section::has);
        Items products = Items.read(section, "product", columns);
        return ProblemDefinition.of(newsvendor(section, products)).withKnownCosts(products.columns());
    }

    @Override
    public Problem restore(Fields fields) {
        return Newsvendor.from(fields);
    }

    private static Newsvendor newsvendor(Section section, Items products) {
        return new Newsvendor(
                products.names(), costs(section, "shortage", products), costs(section, "surplus", products));
    }

    private static double[] costs(Section section, String key, Items products) {
        if (!section.has(key)) {
            return products.columns().find(key).orElseThrow();
        }
        double[] costs = new double[products.names().size()];
        Arrays.fill(costs, section.amount(key));
        return costs;
    }
}
