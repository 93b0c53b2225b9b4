package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Norm;
import org.foresolve.task.Objective;
import org.foresolve.task.Robustness;

/** Reads {@code robustness}. Its {@code radius} and {@code scale} are each one value, or a mapping by objective. */
final class RobustnessSection {
    private static final String RADIUS = "radius";
    private static final String COVERAGE = "coverage";
    private static final String SCALE = "scale";
    private static final String UNIFORM = "uniform";
    private static final String RESIDUAL = "residual";

    private final Section section;
    private final List<Objective> objectives;
    private final KnownCosts columns;

    RobustnessSection(Section section, List<Objective> objectives, KnownCosts columns) {
        this.section = section.allow("norm", RADIUS, COVERAGE, SCALE);
        this.objectives = objectives;
        this.columns = columns;
    }

    Robustness read(int variables) {
        Norm norm = section.has("norm") ? section.choice("norm", List.of(Norm.values())) : Norm.L2;
        double coverage = section.has(COVERAGE) ? section.number(COVERAGE) : 0;
        double[] radii = radii();
        List<double[]> scales = new ArrayList<>();
        for (Objective objective : objectives) {
            scales.add(
                    section.isSection(SCALE)
                            ? scale(byObjective(SCALE), objective.name(), variables)
                            : scale(section, SCALE, variables));
        }
        try {
            return new Robustness(norm, radii, coverage, scales);
        } catch (InputException e) {
            throw e.at(section.place());
        }
    }

    private double[] radii() {
        if (!section.has(RADIUS)) {
            return new double[0];
        }
        if (!section.isSection(RADIUS) && objectives.size() > 1 && !scalesCarryUnits()) {
            throw section.error(
                    RADIUS,
                    "One radius cannot serve several objectives, since their units differ. Give one"
                            + " for each, as in {" + objectives.get(0).name() + ": 2, "
                            + objectives.get(1).name() + ": 5}, or"
                            + " set 'scale: residual', or replace it by a coverage such as 0.9.");
        }
        return objectives.stream()
                .mapToDouble(objective -> section.isSection(RADIUS)
                        ? byObjective(RADIUS).amount(objective.name())
                        : section.amount(RADIUS))
                .toArray();
    }

    /** Returns whether each objective has a scale in its own unit, so that the radius is a pure number. */
    private boolean scalesCarryUnits() {
        if (!section.isSection(SCALE)) {
            return section.text(SCALE, UNIFORM).equalsIgnoreCase(RESIDUAL);
        }
        Section scales = byObjective(SCALE);
        return objectives.stream()
                .noneMatch(objective -> scales.text(objective.name(), UNIFORM).equalsIgnoreCase(UNIFORM));
    }

    private double[] scale(Section owner, String key, int variables) {
        String name = owner.text(key, UNIFORM);
        if (name.equalsIgnoreCase(RESIDUAL)) {
            return new double[0];
        }
        if (name.equalsIgnoreCase(UNIFORM)) {
            double[] ones = new double[variables];
            Arrays.fill(ones, 1);
            return ones;
        }
        List<String> known = new ArrayList<>(List.of(UNIFORM, RESIDUAL));
        known.addAll(columns.names());
        return columns.find(name)
                .orElseThrow(() -> Names.unknown(SCALE, name, known).at(owner.place(key)));
    }

    private Section byObjective(String key) {
        Section byObjective = section.section(key);
        ObjectivesSection.keys(byObjective, objectives);
        return byObjective;
    }
}
