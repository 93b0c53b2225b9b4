package org.foresolve.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;

/**
 * The ICON challenge's scheduling of tasks on machines, with the Irish prices and carbon intensities (Simonis et al.,
 * CSPLib problem 059). A 0/1 variable starts a task on a machine in a slot. Only each slot's power has a cost.
 */
public final class MachineSchedule {
    private static final int SLOTS = 48;

    private final double[][] capacities;
    private final List<String> starts = new ArrayList<>();
    private final Map<String, StringBuilder> sums = new LinkedHashMap<>();
    private final Map<String, String> limits = new HashMap<>();

    private MachineSchedule(Scanner numbers, int mostTasks) {
        numbers.nextInt();
        int resources = numbers.nextInt();
        capacities = new double[numbers.nextInt()][];
        for (int machine = 0; machine < capacities.length; machine++) {
            read(numbers, 4);
            capacities[machine] = read(numbers, resources);
        }
        for (int slot = 0; slot < SLOTS; slot++) {
            add("total_" + slot, " - power_" + slot, " = 0");
        }
        for (int tasks = Math.min(mostTasks, numbers.nextInt()); tasks > 0; tasks--) {
            addTask(read(numbers, 5), read(numbers, resources));
        }
    }

    /** Writes {@code problem.yaml}, its model and {@code history.csv}, for the first tasks of "load1" or "load2". */
    public static void write(String load, int mostTasks, Path folder) throws IOException {
        try (Scanner numbers = new Scanner(SharedData.file("energy/scheduling/" + load + ".txt"), UTF_8)) {
            Files.writeString(folder.resolve("schedule.lp"), new MachineSchedule(numbers, mostTasks).toLp());
        }
        Files.writeString(folder.resolve("problem.yaml"), """
                problem: {type: milp, model: schedule.lp}
                objectives: [{name: price, sense: min}, {name: co2, sense: min}]
                data: {instance: day, variable: slot}
                """);
        String history = Files.readString(SharedData.file("energy/icon.csv"));
        Files.writeString(folder.resolve("history.csv"), history.replaceAll("(?m)^([\\d-]+),", "$1,power_"));
    }

    private void addTask(double[] task, double[] uses) {
        int id = (int) task[0];
        int duration = (int) task[1];
        for (int machine = 0; machine < capacities.length; machine++) {
            for (int first = (int) task[2]; first + duration <= task[3]; first++) {
                String start = "start_" + id + "_" + machine + "_" + first;
                starts.add(start);
                add("once_" + id, " + " + start, " = 1");
                for (int slot = first; slot < first + duration; slot++) {
                    add("total_" + slot, " + " + task[4] + " " + start, " = 0");
                    for (int resource = 0; resource < uses.length; resource++) {
                        String row = "room_" + machine + "_" + resource + "_" + slot;
                        add(row, " + " + uses[resource] + " " + start, " <= " + capacities[machine][resource]);
                    }
                }
            }
        }
    }

    private void add(String row, String term, String limit) {
        sums.computeIfAbsent(row, unseen -> new StringBuilder()).append(term);
        limits.put(row, limit);
    }

    private String toLp() {
        StringJoiner lines = new StringJoiner("\n", "Minimize\nSubject To\n", "\nEnd\n");
        sums.forEach((row, sum) -> lines.add(row + ":" + sum + limits.get(row)));
        lines.add("Binaries");
        starts.forEach(lines::add);
        return lines.toString();
    }

    private static double[] read(Scanner numbers, int count) {
        return DoubleStream.generate(() -> Double.parseDouble(numbers.next()))
                .limit(count)
                .toArray();
    }
}
