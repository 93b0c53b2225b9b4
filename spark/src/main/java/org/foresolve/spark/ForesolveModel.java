package org.foresolve.spark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.param.StringArrayParam;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.foresolve.cli.Call;
import org.foresolve.cli.RequestFlags;
import org.foresolve.cli.RunFlags;
import org.foresolve.cli.Shell;
import org.foresolve.io.file.ModelFile;
import org.foresolve.model.Model;

/** Turns a DataFrame of new instances into one of options, as {@code decide} does. */
public final class ForesolveModel extends org.apache.spark.ml.Model<ForesolveModel> implements MLWritable {
    /** The file in a saved stage's folder that the command line reads. */
    public static final String FILE = "foresolve.model";

    private static final long serialVersionUID = 1L;

    private final String uid;
    private final StringArrayParam deciding;
    private byte[] file = {};

    /** Makes an empty stage, which Spark's reader fills. */
    public ForesolveModel(String uid) {
        this.uid = uid;
        deciding = decidingOf(this);
        setDefault(deciding, new String[0]);
    }

    /** Returns the stage for a model from anywhere, such as {@code ModelFile.load}. */
    public static ForesolveModel of(Model model) {
        return new ForesolveModel(Identifiable.randomUID("foresolve")).holding(model);
    }

    /** What {@code PipelineModel.load} calls. */
    public static MLReader<ForesolveModel> read() {
        return new DefaultParamsReader<>() {
            @Override
            public ForesolveModel load(String folder) {
                return super.load(folder).holding(new Storage(sparkSession()).loadModel(folder + "/" + FILE));
            }
        };
    }

    static StringArrayParam decidingOf(Params stage) {
        return new StringArrayParam(stage, "deciding", "the options of decide, such as --options 3");
    }

    ForesolveModel holding(Model model) {
        file = ModelFile.toBytes(model);
        return this;
    }

    public Model model() {
        try {
            return ModelFile.read(new ByteArrayInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String uid() {
        return uid;
    }

    public StringArrayParam deciding() {
        return deciding;
    }

    /** Takes the options of {@code decide}, word by word. */
    public ForesolveModel setDeciding(String... words) {
        set(deciding, words.clone());
        return this;
    }

    /** Groups and checks the rows at once. They are decided when the result is used. */
    @Override
    public Dataset<Row> transform(Dataset<?> instances) {
        Model model = model();
        Call call = Shell.read("decide", RunFlags.join(RequestFlags.ALL, RunFlags.FRONTS), getOrDefault(deciding));
        Deciding spread =
                new Deciding(model, RequestFlags.request(call, model.task()), FrameInput.of(instances.toDF()), true);
        spread.check(log()::warn);
        return OptionRows.of(instances.sparkSession(), spread);
    }

    @Override
    public StructType transformSchema(StructType instances) {
        return OptionRows.COLUMNS;
    }

    @Override
    public ForesolveModel copy(ParamMap extra) {
        ForesolveModel copy = defaultCopy(extra);
        copy.file = file;
        return copy.setParent(parent());
    }

    @Override
    public MLWriter write() {
        return new DefaultParamsWriter(this) {
            @Override
            public void saveImpl(String folder) {
                super.saveImpl(folder);
                try {
                    new Storage(sparkSession()).write(folder + "/" + FILE, stream -> stream.write(file));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }
}
