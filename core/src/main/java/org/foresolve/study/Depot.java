package org.foresolve.study;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.InstanceFactory;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.problem.select.Select;
import org.foresolve.support.Randomness;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;

/**
 * A depot that charges its vans for a third of each day. Power is cheapest at night, when demand is low, and cleanest
 * around a sunny noon. Wind helps both, at whatever hour it blows. The depot knows only the day-ahead forecasts.
 */
final class Depot {
    private static final int HOURS = 24;
    private static final int CHARGING_HOURS = 8;
    private static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 2);
    private static final List<Feature> FEATURES =
            List.of(Feature.number("demand_forecast"), Feature.number("sun_forecast"), Feature.number("wind_forecast"));

    private static final String PROBLEM_FILE = """
            problem:
              type: select      # charge for 8 of the day's 24 hours
              count: 8
            objectives:
              - {name: price, sense: min}   # EUR for an hour at 1 MW
              - {name: co2, sense: min}     # kg for the same
            data:
              instance: day
              variable: hour
            """;

    private final Knobs knobs;
    private final Randomness random;
    private double wind;

    private Depot(Knobs knobs) {
        this.knobs = knobs;
        random = new Randomness(knobs.seed());
    }

    static Sample sample(Knobs knobs) {
        List<String> hours =
                IntStream.range(0, HOURS).mapToObj(Integer::toString).toList();
        Task task = Task.of(new Select(hours, CHARGING_HOURS), Objective.min("price"), Objective.min("co2"));
        InstanceFactory factory = new InstanceFactory(Schema.of(task, Layout.LONG, FEATURES));
        Depot depot = new Depot(knobs);
        List<Instance> days = new ArrayList<>();
        for (int day = 0; day < knobs.instances(); day++) {
            days.add(depot.draw(FIRST_DAY.plusDays(day), factory));
        }
        return new Sample(new Dataset(factory.schema(), days), PROBLEM_FILE, Map.of(), List.of("day", "hour"));
    }

    private Instance draw(LocalDate day, InstanceFactory factory) {
        double[] forecasts = new double[HOURS * FEATURES.size()];
        double[][] outcomes = new double[2][HOURS];
        boolean weekend = day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) >= 0;
        double clearness = 0.2 + 0.8 * random.nextDouble();
        double cloudSurprise = knobs.factor(random);
        double windSurprise = 0;
        for (int hour = 0; hour < HOURS; hour++) {
            wind = 0.96 * wind + 0.28 * random.nextGaussian();
            windSurprise = 0.85 * windSurprise + knobs.noise() * random.nextGaussian();
            double demand = 22
                    + (weekend ? 0.6 : 1) * (9 * bump(hour, 8, 2) + 11 * bump(hour, 13, 4) + 14 * bump(hour, 19, 2.5));
            double sun = 14 * clearness * bump(hour, 12.5, 2.6);
            forecasts[3 * hour] = rounded(demand + 0.4 * random.nextGaussian());
            forecasts[3 * hour + 1] = rounded(sun);
            forecasts[3 * hour + 2] = rounded(windPower(wind));

            double fromWind = windPower(wind + windSurprise);
            double fromSun = sun * cloudSurprise;
            double burnt = Math.max(1, demand - fromWind - 0.6 * fromSun);
            double cleanShare = Math.min(0.9, (fromWind + 1.6 * fromSun) / (8 + demand));
            // At night the plants that stay on are the dirtiest.
            double dirtiness = 430 + 220 * bump(hour, 2.5, 3.5);
            outcomes[0][hour] = rounded((25 + 1.4 * burnt + 0.06 * burnt * burnt) * Math.sqrt(knobs.factor(random)));
            outcomes[1][hour] = Math.rint(dirtiness * (1 - cleanShare) * Math.pow(knobs.factor(random), 0.25));
        }
        return factory.create(day.toString(), forecasts, new String[0], outcomes);
    }

    private static double windPower(double strength) {
        return 16 / (1 + Math.exp(0.6 - 1.3 * strength));
    }

    private static double bump(int hour, double peak, double width) {
        return Math.exp(-0.5 * Math.pow((hour - peak) / width, 2));
    }

    private static double rounded(double value) {
        return Math.rint(10 * value) / 10;
    }
}
