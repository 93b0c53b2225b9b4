package example;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Option;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Evaluator;
import org.foresolve.io.file.ModelFile;
import org.foresolve.model.Model;
import org.foresolve.problem.Problem;
import org.foresolve.support.Resources;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Trainer;

/** Learns when to run a three-hour job, with a solver of its own, and then serves many threads from one loaded model. */
public final class Service {
    private static final int HOURS = 12;
    private static final int DURATION = 3;

    private Service() {}

    public static void main(String[] arguments) throws IOException {
        List<String> hours = IntStream.range(0, HOURS).mapToObj(hour -> (6 + hour) + ":00").toList();
        Problem problem = Problem.of(hours, () -> Service::cheapestWindow);
        Task task = Task.of(problem, Objective.min("price"), Objective.min("co2"));

        Random random = new Random(1);
        double[][] forecasts = new double[400][];
        Arrays.setAll(forecasts, day -> new double[] {random.nextDouble(), random.nextDouble()});
        double[][][] costs = new double[forecasts.length][][];
        Arrays.setAll(costs, day -> madeUpCosts(forecasts[day], random));
        Dataset days = Dataset.of(task, forecasts, costs);
        Model trained = new Trainer().train(days.slice(0, 300));

        Path file = Files.createTempFile("window", ".foresolve");
        ModelFile.save(trained, file);
        Model model = ModelFile.load(file, problem);
        Files.delete(file);
        Request balanced = Request.preferring(1, 1);
        Evaluation scores = Evaluator.evaluate(model, days.slice(300, 400), balanced, Resources.defaults());
        System.out.println(scores.verdict());

        List<String> alone = Arrays.stream(forecasts).map(day -> answer(trained, day)).toList();
        List<String> together = Arrays.stream(forecasts).parallel().map(day -> answer(model, day)).toList();
        if (!together.equals(alone)) {
            throw new IllegalStateException("The loaded model, shared among threads, decides unlike the trained one.");
        }
        System.out.print(together.get(0));
    }

    /** The solver: sets the hours of the cheapest unbroken window to 1, and all others to 0. */
    private static void cheapestWindow(double[] costs, double[] decision) {
        int best = 0;
        for (int start = 1; start + DURATION <= HOURS; start++) {
            best = windowCost(costs, start) < windowCost(costs, best) ? start : best;
        }
        Arrays.fill(decision, 0);
        Arrays.fill(decision, best, best + DURATION, 1);
    }

    private static double windowCost(double[] costs, int start) {
        double sum = 0;
        for (int hour = start; hour < start + DURATION; hour++) {
            sum += costs[hour];
        }
        return sum;
    }

    private static String answer(Model model, double[] forecast) {
        StringBuilder answer = new StringBuilder();
        for (Option option : model.decide(forecast)) {
            String start = model.task().problem().variables().get(option.decision().variable(0));
            answer.append("Start at " + start + ": " + model.task().describe(option.objectives()) + "\n");
        }
        return answer.toString();
    }

    /** Power is cheapest around one forecast time of day, and cleanest around another. */
    private static double[][] madeUpCosts(double[] forecast, Random random) {
        double[][] costs = new double[2][HOURS];
        for (int hour = 0; hour < HOURS; hour++) {
            costs[0][hour] = 40 + 5 * Math.abs(hour - HOURS * forecast[0]) + 4 * random.nextGaussian();
            costs[1][hour] = 200 + 30 * Math.abs(hour - HOURS * forecast[1]) + 20 * random.nextGaussian();
        }
        return costs;
    }
}
