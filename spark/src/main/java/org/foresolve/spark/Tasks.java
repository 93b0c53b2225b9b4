package org.foresolve.spark;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;
import org.foresolve.support.Workers;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.jdk.javaapi.CollectionConverters;
import scala.jdk.javaapi.FutureConverters;
import scala.runtime.BoxedUnit;

/** Runs Spark's tasks as {@link Workers} runs a loop: with results in order, and the first refusal of all. */
final class Tasks {
    private Tasks() {}

    /** Computes all partitions at once, and hands over each one's elements as soon as those before it are in. */
    static void inOrder(JavaRDD<Fields> elements, Consumer<Fields> receiver) {
        List<Object> partitions = IntStream.range(0, elements.getNumPartitions())
                .<Object>mapToObj(i -> i)
                .toList();
        Map<Object, CompletableFuture<byte[]>> arrivals = new ConcurrentHashMap<>();
        partitions.forEach(partition -> arrivals.put(partition, new CompletableFuture<>()));
        SimpleFutureAction<BoxedUnit> job = elements.context()
                .submitJob(
                        elements.rdd(),
                        new Gathering(),
                        CollectionConverters.asScala(partitions).toSeq(),
                        (partition, bytes) -> {
                            Optional.ofNullable(arrivals.get(partition)).ifPresent(arrival -> arrival.complete(bytes));
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
        CompletableFuture<BoxedUnit> end = FutureConverters.asJava(job).toCompletableFuture();
        try {
            for (Object partition : partitions) {
                CompletableFuture<byte[]> arrival = requireNonNull(arrivals.get(partition));
                CompletableFuture.anyOf(arrival, end).join();
                arrivals.remove(partition);
                deliver(decode(arrival.join()), receiver);
            }
        } catch (RuntimeException e) {
            job.cancel();
            rethrowRefusal(e);
            throw e;
        }
    }

    /** Throws the refusal that made a job fail, if one did. */
    static void rethrowRefusal(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InputException refusal) {
                throw refusal;
            }
        }
    }

    /** Runs what starts Spark jobs, and throws the refusal that makes one fail as it is. */
    static <T> T refusing(Supplier<T> jobs) {
        try {
            return jobs.get();
        } catch (Exception e) { // Spark throws checked exceptions without declaring them.
            rethrowRefusal(e);
            throw e;
        }
    }

    /** Returns as many threads as Spark gives the running task. */
    @SuppressWarnings("deprecation") // Earlier releases of Spark 4 lack its successor.
    static Workers workers() {
        return new Workers(TaskContext.get().cpus());
    }

    /** Returns what a source returns until its first null, without reading ahead of the caller by more than one. */
    static <T> Iterator<T> until(Supplier<@Nullable T> source) {
        return Stream.generate(source).takeWhile(Objects::nonNull).iterator();
    }

    static Fields decode(byte[] bytes) {
        return FieldsCodec.decode(ByteBuffer.wrap(bytes));
    }

    private static void deliver(Fields gathered, Consumer<Fields> receiver) {
        gathered.each("elements", element -> element).forEach(receiver);
        if (gathered.has("refusal")) {
            throw new InputException(gathered.text("refusal"));
        }
    }

    /** A refusal comes back as a result, as Spark would try a failed task again and report whichever failed last. */
    private static final class Gathering implements Function1<scala.collection.Iterator<Fields>, byte[]>, Serializable {
        private static final long serialVersionUID = 1L;

        @Override
        public byte[] apply(scala.collection.Iterator<Fields> partition) {
            Fields gathered = new Fields();
            List<Fields> elements = new ArrayList<>();
            try {
                CollectionConverters.asJava(partition).forEachRemaining(elements::add);
            } catch (InputException e) {
                gathered.put("refusal", requireNonNull(e.getMessage()));
            }
            return FieldsCodec.encode(gathered.putEach("elements", elements, element -> element));
        }
    }
}
