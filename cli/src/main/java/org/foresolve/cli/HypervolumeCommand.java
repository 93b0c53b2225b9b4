package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.foresolve.io.table.Points;
import org.foresolve.pareto.Hypervolume;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;

final class HypervolumeCommand implements Command {
    private static final Flag<Path> POINTS =
            Flag.argument("POINTS", Path.class, "A CSV with a header row, and a column for each objective.");
    private static final Flag<String> REFERENCE = Flag.option(
                    "--reference", "X,Y,...", String.class, "The point from which the volume is measured.")
            .required(true);
    private static final Flag<Boolean> MAXIMIZE = Flag.toggle("--maximize", "More is better in every column.");

    @Override
    public List<String> description() {
        return List.of("Print the exact hypervolume of some points.");
    }

    @Override
    public List<Flag<?>> flags() {
        return List.of(POINTS, REFERENCE, MAXIMIZE);
    }

    @Override
    public void run(Call call) throws IOException {
        double sign = call.has(MAXIMIZE) ? -1 : 1;
        List<Double> given = Call.list(REFERENCE, call.get(REFERENCE), Double.class);
        double[] reference = new double[given.size()];
        for (int objective = 0; objective < reference.length; objective++) {
            reference[objective] = sign * given.get(objective);
            if (!Double.isFinite(reference[objective])) {
                throw new InputException("--reference needs finite numbers, but has " + given.get(objective) + ".");
            }
        }
        double[][] points = Points.read(call.get(POINTS));
        for (double[] point : points) {
            if (point.length != reference.length) {
                throw new InputException(
                        call.get(POINTS) + " has " + Figures.count(point.length, "column") + ", but --reference has "
                                + Figures.count(reference.length, "number") + ". Give one for each column.");
            }
            for (int objective = 0; objective < point.length; objective++) {
                point[objective] *= sign;
            }
        }
        double volume = Hypervolume.of(points, reference);
        call.writeResult(out -> out.write(Figures.rounded(volume, 17) + "\n"));
    }
}
