package org.foresolve.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.foresolve.io.problem.ProblemTypes;
import org.foresolve.problem.Problem;
import org.foresolve.solve.Cluster;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;
import org.foresolve.support.Store;

/**
 * Runs each step of a job as one Spark task.
 *
 * <pre>{@code
 * Ranking ranking = comparison.run(folds, Resources.defaults(), new SparkCluster(spark));
 * }</pre>
 */
public final class SparkCluster implements Cluster {
    private final JavaSparkContext context;

    public SparkCluster(SparkSession session) {
        context = JavaSparkContext.fromSparkContext(session.sparkContext());
    }

    @Override
    public int slots() {
        return context.defaultParallelism();
    }

    @Override
    public void run(Job job, Fields shared, List<Fields> steps, Listener listener, Consumer<Fields> results) {
        Broadcast<byte[]> common = context.broadcast(FieldsCodec.encode(shared));
        List<byte[]> encoded = steps.stream().map(FieldsCodec::encode).toList();
        try {
            Tasks.inOrder(
                    context.parallelize(encoded, steps.size()).map(step -> runStep(job, common.value(), step)),
                    done -> {
                        done.texts("notes").forEach(listener::note);
                        results.accept(done.child("result"));
                    });
        } finally {
            common.unpersist(false);
        }
    }

    private static Fields runStep(Job job, byte[] shared, byte[] step) {
        List<String> notes = Collections.synchronizedList(new ArrayList<>());
        Resources resources = new Resources(Tasks.workers(), Store.NONE, Store.NONE, new Listener() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        });
        Fields result = job.run(Tasks.decode(shared), Tasks.decode(step), SparkCluster::restore, resources);
        return new Fields().put("result", result).put("notes", notes);
    }

    private static Problem restore(String type, Fields fields) {
        if (type.equals(Problem.CUSTOM)) {
            throw new InputException(
                    "A problem that is known only through its solver cannot be sent to Spark. Give it a"
                            + " ProblemType, and put that on the executors' class path.");
        }
        return ProblemTypes.restore(type, fields);
    }
}
