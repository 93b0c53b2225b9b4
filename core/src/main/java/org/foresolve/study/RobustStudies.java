package org.foresolve.study;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.nonlinear.BudgetAllocation;
import org.foresolve.nonlinear.Newsvendor;
import org.foresolve.nonlinear.Portfolio;
import org.foresolve.problem.select.Select;
import org.foresolve.robust.Ball;
import org.foresolve.support.Figures;
import org.foresolve.support.Randomness;
import org.foresolve.task.Norm;
import org.foresolve.task.Objective;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;

/**
 * Studies with an adversary: the grid, and the problems that are not linear in their labels. All labels follow the
 * signal of {@link PaperStudies}.
 */
final class RobustStudies {
    private static final double VOLATILE_SHARE = 0.3;
    private static final int PRODUCTS = 10;
    private static final int ASSETS = 12;
    private static final int CHANNELS = 8;
    private static final int SEGMENTS = 12;
    private static final int RISK_AVERSION = 10;
    private static final int BUDGET = 20;

    private final Knobs knobs;
    private final Randomness random;
    private final Map<String, String> tables = new LinkedHashMap<>();

    private RobustStudies(Knobs knobs) {
        this.knobs = knobs;
        random = new Randomness(Randomness.derive(knobs.seed(), 2));
    }

    static Sample volatileGrid(Knobs knobs) {
        Sample grid = PaperStudies.grid(knobs);
        Task task = grid.data().task();
        double[] volatility = new RobustStudies(knobs).volatility(task.problem().size(), 1, 0.1);
        List<String> lines =
                requireNonNull(grid.tables().get("arcs.csv")).lines().toList();
        Map<String, String> tables = new LinkedHashMap<>(grid.tables());
        tables.put("arcs.csv", table(lines.get(0) + ",volatility", lines.subList(1, lines.size()), volatility));
        return guarded(new Sample(grid.data(), grid.problemFile(), tables), new Ball(Norm.L2, 2, volatility));
    }

    static Sample newsvendor(Knobs knobs) {
        RobustStudies study = new RobustStudies(knobs);
        int count = knobs.sizeOr(PRODUCTS);
        return study.orders(study.whole(count, 6, 12), study.whole(count, 1, 2));
    }

    static Sample symmetricNewsvendor(Knobs knobs) {
        RobustStudies study = new RobustStudies(knobs);
        double[] costs = study.whole(knobs.sizeOr(PRODUCTS), 2, 6);
        return study.orders(costs, costs);
    }

    static Sample portfolio(Knobs knobs) {
        return new RobustStudies(knobs).investments(names("asset", knobs.sizeOr(ASSETS)));
    }

    static Sample budgetAllocation(Knobs knobs) {
        return new RobustStudies(knobs).campaigns(names("channel", knobs.sizeOr(CHANNELS)));
    }

    /** Returns a dataset whose objectives all face one ball. */
    static Dataset against(Dataset data, Ball ball) {
        double[] radii = new double[data.schema().objectives()];
        Arrays.fill(radii, ball.radius());
        Robustness robustness = new Robustness(ball.norm(), radii, 0, Collections.nCopies(radii.length, ball.scale()));
        return new Dataset(data.schema().with(data.task().with(robustness)), data.instances());
    }

    private Sample orders(double[] shortage, double[] surplus) {
        List<String> products = names("product", shortage.length);
        double[] volatility = whole(shortage.length, 2, 8);
        tables.put(
                "products.csv", table("product,shortage,surplus,volatility", products, shortage, surplus, volatility));
        Sample sample = draw(
                Task.of(new Newsvendor(products, shortage, surplus), Objective.min("demand")),
                "  products: products.csv\n",
                signals -> Arrays.setAll(signals, product -> (20 + 20 * signals[product]) * knobs.factor(random)));
        return guarded(sample, new Ball(Norm.LINF, 1, volatility));
    }

    /** One market moves all returns. At noise 0.25 they vary around their means by the covariance given. */
    private Sample investments(List<String> assets) {
        double[] volatility = Arrays.stream(whole(assets.size(), 10, 40))
                .map(each -> each / 1000)
                .toArray();
        double[][] covariance = new double[assets.size()][assets.size()];
        for (int asset = 0; asset < covariance.length; asset++) {
            for (int other = 0; other < covariance.length; other++) {
                double correlation = asset == other ? 1 : 0.6 * 0.6;
                covariance[asset][other] = Math.rint(1e8 * correlation * volatility[asset] * volatility[other]) / 1e8;
            }
        }
        tables.put("assets.csv", table("asset,volatility", assets, volatility));
        tables.put("covariance.csv", table("asset," + String.join(",", assets), assets, covariance));
        Sample sample = draw(
                Task.of(new Portfolio(assets, covariance, RISK_AVERSION), Objective.max("return")),
                "  assets: assets.csv\n  covariance: covariance.csv\n  risk-aversion: " + RISK_AVERSION + "\n",
                signals -> {
                    double market = 0.6 * random.nextGaussian();
                    for (int asset = 0; asset < signals.length; asset++) {
                        double shock = 4 * knobs.noise() * (market + 0.8 * random.nextGaussian());
                        signals[asset] = 0.02 * signals[asset] + shock * volatility[asset];
                    }
                });
        return guarded(sample, new Ball(Norm.L2, 1, volatility));
    }

    private Sample campaigns(List<String> channels) {
        double[] volatility = volatility(channels.size(), 0.1, 0.01);
        double[][] columns = new double[1 + channels.size()][];
        Arrays.setAll(columns, column -> column == 0 ? whole(SEGMENTS, 100, 1000) : shares());
        double[][] shares = new double[SEGMENTS][channels.size()];
        for (int segment = 0; segment < SEGMENTS; segment++) {
            for (int channel = 0; channel < channels.size(); channel++) {
                shares[segment][channel] = columns[1 + channel][segment];
            }
        }
        tables.put("channels.csv", table("channel,volatility", channels, volatility));
        tables.put(
                "audiences.csv",
                table("segment,customers," + String.join(",", channels), names("segment", SEGMENTS), columns));
        Sample sample = draw(
                Task.of(new BudgetAllocation(channels, BUDGET, columns[0], shares), Objective.max("reach")),
                "  budget: " + BUDGET + "\n  channels: channels.csv\n  audiences: audiences.csv\n",
                signals -> Arrays.setAll(signals, i -> 0.4 * signals[i] / (1 + signals[i]) * knobs.factor(random)));
        return guarded(sample, new Ball(Norm.L2, 1, volatility));
    }

    /** Draws each instance's signals, which are 0 or more and about 0.7, and has them turned into its labels. */
    private Sample draw(Task task, String keys, Consumer<double[]> toLabels) {
        Task plain = Task.of(new Select(task.problem().variables(), 1), Objective.min("signal"));
        Dataset signals = PaperStudies.draw(plain, 1, knobs.withObjectives(1).withNoise(0));
        double[][] features = new double[signals.size()][];
        double[][][] labels = new double[signals.size()][1][];
        for (int i = 0; i < labels.length; i++) {
            features[i] = signals.get(i).numbers();
            labels[i][0] = Arrays.stream(signals.get(i).costs()[0])
                    .map(cost -> Math.max(0, cost - 1))
                    .toArray();
            toLabels.accept(labels[i][0]);
        }
        Objective objective = task.objectives().get(0);
        String problemFile = "problem:\n  type: " + task.problem().type() + "\n" + keys + "objectives:\n  - {name: "
                + objective.name() + ", sense: " + (objective.maximized() ? "max" : "min") + "}\n";
        return new Sample(Dataset.of(task, features, labels), problemFile, tables);
    }

    private double[] volatility(int count, double high, double low) {
        int[] ranks = IntStream.range(0, count).toArray();
        random.shuffle(ranks);
        return Arrays.stream(ranks)
                .mapToDouble(rank -> rank < VOLATILE_SHARE * count ? high : low)
                .toArray();
    }

    /** Returns one channel's share in each segment, of which about half never see it. */
    private double[] shares() {
        return Arrays.stream(whole(SEGMENTS, -9, 10))
                .map(tenths -> Math.max(0, tenths) / 10)
                .toArray();
    }

    private double[] whole(int count, int least, int most) {
        return random.ints(count, least, most + 1).asDoubleStream().toArray();
    }

    private static Sample guarded(Sample sample, Ball ball) {
        StringJoiner radii = new StringJoiner(", ", "{", "}");
        sample.data()
                .task()
                .objectiveNames()
                .forEach(name -> radii.add(name + ": " + Figures.rounded(ball.radius(), 6)));
        String block = "robustness:\n  norm: " + ball.norm() + "\n  radius: " + radii + "\n  scale: volatility\n";
        return new Sample(against(sample.data(), ball), sample.problemFile() + block, sample.tables());
    }

    private static List<String> names(String kind, int count) {
        return IntStream.rangeClosed(1, count).mapToObj(number -> kind + number).toList();
    }

    private static String table(String header, List<String> names, double[]... columns) {
        StringBuilder text = new StringBuilder(header);
        for (int row = 0; row < names.size(); row++) {
            text.append('\n').append(names.get(row));
            for (double[] column : columns) {
                text.append(',')
                        .append(BigDecimal.valueOf(column[row])
                                .stripTrailingZeros()
                                .toPlainString());
            }
        }
        return text.append('\n').toString();
    }
}
