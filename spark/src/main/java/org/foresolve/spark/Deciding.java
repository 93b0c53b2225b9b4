package org.foresolve.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.io.history.Instances;
import org.foresolve.io.problem.ProblemTypes;
import org.foresolve.io.table.Table;
import org.foresolve.model.Model;
import org.foresolve.model.Surprises;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A table of new instances, spread over tasks in order of first appearance. The driver holds none of it. */
final class Deciding {
    private static final int PARTITIONS_PER_SLOT = 4;
    private static final int MOST_INSTANCES = 1024;
    private static final int MOST_BYTES = 1 << 22;

    private final Model model;
    private final Grouping grouping;
    private final JavaRDD<byte[]> groups;
    private final JavaRDD<Batch> batches;

    /** Shuffles the rows at once. Without {@code spread}, one task has them all. */
    Deciding(Model model, Request request, Input input, boolean spread) {
        JavaRDD<Table> parts = input.parts();
        JavaSparkContext context = JavaSparkContext.fromSparkContext(parts.context());
        int partitions = Math.max(parts.getNumPartitions(), PARTITIONS_PER_SLOT * context.defaultParallelism());
        Grouping own = new Grouping(model.schema(), input);
        Broadcast<byte[]> shared = context.broadcast(
                FieldsCodec.encode(new Fields().put("model", model.toFields()).put("request", request.toFields())));
        this.model = model;
        grouping = own;
        groups = Tasks.refusing(() -> own.groups(parts, spread ? partitions : 1));
        // Numbering takes a pass of its own.
        JavaPairRDD<byte[], Long> indexed =
                own.isNumbered() ? groups.zipWithIndex() : groups.mapToPair(group -> new Tuple2<>(group, 0L));
        batches = indexed.mapPartitions(
                partition -> Tasks.until(new Batches(Tasks.decode(shared.value()), own, partition)));
    }

    JavaRDD<Batch> batches() {
        return batches;
    }

    /**
     * Reads every row before anything is decided, so as to refuse the first bad one, and tells what was assumed. Returns
     * whether there is any.
     */
    boolean check(Consumer<String> notes) {
        Surprises surprises = new Surprises(model);
        List<Long> absentRows = new ArrayList<>();
        Tasks.inOrder(batches.map(Deciding::count), counted -> {
            surprises.add(Arrays.stream(counted.doubles("surprises"))
                    .mapToLong(count -> (long) count)
                    .toArray());
            absentRows.add((long) counted.number("absentRows"));
        });
        Instances.reportAbsent(
                grouping.label(), absentRows.stream().mapToLong(rows -> rows).sum(), notes);
        surprises.message().ifPresent(notes);
        return !absentRows.isEmpty();
    }

    /** Fetches the first instances to the driver. */
    List<Instance> first(int most) {
        return Instances.unlabelled(model.schema(), grouping.table(groups.take(most)), note -> {})
                .instances();
    }

    private static Fields count(Batch batch) {
        Surprises surprises = new Surprises(batch.model());
        batch.instances().forEach(surprises::count);
        return new Fields()
                .put(
                        "surprises",
                        Arrays.stream(surprises.counts()).asDoubleStream().toArray())
                .put("absentRows", (double) batch.absentRows());
    }

    /** Reads a partition's groups a batch at a time, so that its memory stays constant. */
    private static final class Batches implements Supplier<@Nullable Batch> {
        private final Model model;
        private final Request request;
        private final Grouping grouping;
        private final Iterator<Tuple2<byte[], Long>> groups;
        private int made;

        Batches(Fields shared, Grouping grouping, Iterator<Tuple2<byte[], Long>> groups) {
            model = Model.from(shared.child("model"), ProblemTypes::restore);
            request = Request.from(shared.child("request"));
            this.grouping = grouping;
            this.groups = groups;
        }

        @Override
        public @Nullable Batch get() {
            List<byte[]> taken = new ArrayList<>();
            List<Long> indices = new ArrayList<>();
            for (long bytes = 0; groups.hasNext() && taken.size() < MOST_INSTANCES && bytes < MOST_BYTES; ) {
                Tuple2<byte[], Long> group = groups.next();
                taken.add(group._1());
                indices.add(group._2());
                bytes += group._1().length;
            }
            if (taken.isEmpty()) {
                return null;
            }
            List<Instance> instances = new ArrayList<>();
            long absentRows = Instances.stream(
                    model.schema(),
                    grouping.table(taken),
                    instance -> instances.add(
                            grouping.isNumbered() ? renamed(instance, indices.get(instances.size()) + 1) : instance));
            return new Batch(model, request, instances, absentRows, made++ == 0);
        }

        private static Instance renamed(Instance own, long row) {
            return new Instance(
                    Long.toString(row), own.problem(), own.unavailable(), own.numbers(), own.categories(), own.costs());
        }
    }
}
