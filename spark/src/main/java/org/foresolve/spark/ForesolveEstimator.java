package org.foresolve.spark;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.StringArrayParam;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;
import org.foresolve.cli.Call;
import org.foresolve.cli.Flag;
import org.foresolve.cli.RunFlags;
import org.foresolve.cli.Shell;
import org.foresolve.cli.TrainingFlags;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.io.table.Table;
import org.foresolve.model.Model;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/**
 * Learns from a DataFrame that is laid out like a history, as {@code train} does.
 *
 * <pre>{@code
 * ForesolveModel model = new ForesolveEstimator()
 *         .setProblem("problem.yaml")
 *         .setTraining("--method", "pareto-spo")
 *         .setDeciding("--options", "3")
 *         .fit(history);
 * }</pre>
 */
public final class ForesolveEstimator extends Estimator<ForesolveModel> implements DefaultParamsWritable {
    private static final long serialVersionUID = 1L;

    private final String uid;
    private final Param<String> problem;
    private final StringArrayParam training;
    private final StringArrayParam deciding;

    public ForesolveEstimator() {
        this(Identifiable.randomUID("foresolve"));
    }

    public ForesolveEstimator(String uid) {
        this.uid = uid;
        problem = new Param<>(uid, "problem", "the problem file, on the driver");
        training = new StringArrayParam(this, "training", "the options of train, such as --method spo+");
        deciding = ForesolveModel.decidingOf(this);
        setDefault(training, new String[0]);
        setDefault(deciding, new String[0]);
    }

    /** What {@code Pipeline.load} calls. */
    public static MLReader<ForesolveEstimator> read() {
        return new DefaultParamsReader<>();
    }

    @Override
    public String uid() {
        return uid;
    }

    public Param<String> problem() {
        return problem;
    }

    public StringArrayParam training() {
        return training;
    }

    public StringArrayParam deciding() {
        return deciding;
    }

    public ForesolveEstimator setProblem(String file) {
        set(problem, file);
        return this;
    }

    /** Takes the options of {@code train}, word by word. */
    public ForesolveEstimator setTraining(String... words) {
        set(training, words.clone());
        return this;
    }

    /** Takes the options of {@code decide}, word by word, for the model to start with. */
    public ForesolveEstimator setDeciding(String... words) {
        set(deciding, words.clone());
        return this;
    }

    @Override
    public ForesolveModel fit(Dataset<?> history) {
        if (!isSet(problem)) {
            throw new InputException("The estimator has no problem file. Name one with setProblem.");
        }
        List<Flag<?>> flags =
                RunFlags.join(List.of(TrainingFlags.METHOD), TrainingFlags.ALL, RunFlags.FRONTS, RunFlags.COMMON);
        Call call = Shell.read("train", flags, getOrDefault(training));
        Settings settings = TrainingFlags.settings(call);
        Resources resources = RunFlags.resources(call).withListener(new Listener() {
            @Override
            public void note(String message) {
                log().warn(message);
            }
        });
        Fronts fronts = new Fronts(settings.limits(), resources).on(new SparkCluster(history.sparkSession()));
        ProblemFile file = ProblemFile.read(Path.of(getOrDefault(problem)));
        try (Table table = FrameInput.of(history.toDF()).open()) {
            Model model =
                    new Trainer(settings, resources).train(file.history(table, resources.listener()::note), fronts);
            return copyValues(new ForesolveModel(uid).holding(model).setParent(this), ParamMap.empty());
        }
    }

    @Override
    public StructType transformSchema(StructType history) {
        return OptionRows.COLUMNS;
    }

    @Override
    public ForesolveEstimator copy(ParamMap extra) {
        return defaultCopy(extra);
    }
}
