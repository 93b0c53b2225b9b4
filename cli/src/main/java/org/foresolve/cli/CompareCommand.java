package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.foresolve.compare.Comparison;
import org.foresolve.compare.Fold;
import org.foresolve.compare.Ranking;
import org.foresolve.data.Dataset;
import org.foresolve.data.Schema;
import org.foresolve.io.history.Instances;
import org.foresolve.io.history.Keys;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.io.report.Report;
import org.foresolve.io.result.Format;
import org.foresolve.io.result.ScoreWriter;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.foresolve.train.Method;
import org.foresolve.train.Settings;

final class CompareCommand implements Command {
    private static final double USUAL_TEST_SHARE = 0.2;

    private static final Flag<String> METHODS = Flag.option(
            "--methods",
            "NAME,...",
            String.class,
            "What to compare; see below. Default: the main ones that suit the problem.");
    private static final Flag<String> TEST = Flag.option(
            "--test",
            "SHARE|FILE",
            String.class,
            "What is scored: the last share of instances (default 0.2), or another table.");
    private static final Flag<Integer> FOLDS = Flag.option(
            "--folds",
            "N",
            Integer.class,
            "Cut the test share into N periods, each learned for from all before it. Default: 1.");
    private static final Flag<Integer> SEEDS =
            Flag.option("--seeds", "N", Integer.class, "Train each method with N seeds. Default: 1.");

    @Override
    public List<String> description() {
        return List.of("Train several methods on one split and rank them, with intervals.", TrainingFlags.methods());
    }

    @Override
    public List<Flag<?>> flags() {
        return RunFlags.join(
                List.of(TrainingFlags.PROBLEM, TrainingFlags.HISTORY, METHODS, TEST, FOLDS, SEEDS),
                RequestFlags.ALL,
                TrainingFlags.ALL,
                List.of(RunFlags.SCORES_FORMAT, RunFlags.OUTPUT, RunFlags.REPORT),
                RunFlags.FRONTS);
    }

    @Override
    public void run(Call call) throws IOException {
        Format format = call.format(RunFlags.SCORES_FORMAT, Format.JSON);
        Settings settings = TrainingFlags.settings(call);
        ProblemFile problem = ProblemFile.read(call.get(TrainingFlags.PROBLEM));
        Optional<Path> testFile = call.find(TEST)
                .filter(text -> !text.matches("[-+]?\\d*\\.?\\d+%?"))
                .map(Path::of);
        call.checkOutputs(
                problem.files(), call.get(TrainingFlags.HISTORY), testFile.orElse(call.get(TrainingFlags.HISTORY)));
        if (testFile.isPresent() && call.has(FOLDS)) {
            throw new InputException("--folds cuts up a share of the history, so it cannot go with a --test file.");
        }
        Dataset history = call.history(problem);
        List<Fold> folds = testFile.isPresent()
                ? List.of(new Fold(history, test(call, history.schema())))
                : Fold.inTimeOrder(
                        history,
                        call.find(TEST).map(CompareCommand::share).orElse(USUAL_TEST_SHARE),
                        call.find(FOLDS).orElse(1));
        List<Method> methods = call.apply(
                Comparison.usualMethods(history.task()),
                METHODS,
                (usual, text) -> Call.list(METHODS, text, String.class).stream()
                        .map(Method::named)
                        .toList());
        Ranking ranking = new Comparison(
                        methods, settings, call.find(SEEDS).orElse(1), RequestFlags.request(call, history.task()))
                .run(folds, RunFlags.resources(call), call.cluster());
        ranking.caveats().forEach(call.messages()::note);
        call.writeResult(out -> new ScoreWriter(format, out).write(ranking));
        if (call.has(RunFlags.REPORT)) {
            Report.of(ranking, RunFlags.resources(call)).write(call.get(RunFlags.REPORT));
        }
    }

    private static double share(String text) {
        return text.endsWith("%") ? Double.parseDouble(text.replace("%", "")) / 100 : Double.parseDouble(text);
    }

    private static Dataset test(Call call, Schema schema) {
        try (Table table = call.table(TEST, Keys.of(schema).format())) {
            return Instances.labelled(schema, table, call.messages()::note);
        }
    }
}
