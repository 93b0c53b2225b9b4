package org.foresolve.spark;

import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Option;
import org.foresolve.pareto.Decision;
import scala.jdk.javaapi.CollectionConverters;

/** Options as a DataFrame, one to a row, under the names that JSON lines use. */
final class OptionRows {
    private static final MapType BY_NAME = DataTypes.createMapType(StringType, DoubleType, false);

    static final StructType COLUMNS = new StructType()
            .add("instance", StringType, false)
            .add("option", IntegerType, false)
            .add("decision", BY_NAME, false)
            .add("objectives", BY_NAME, false)
            .add("low", BY_NAME, false)
            .add("high", BY_NAME, false)
            .add("worstCase", BY_NAME, false);

    private OptionRows() {}

    static Dataset<Row> of(SparkSession session, Deciding deciding) {
        return session.createDataFrame(deciding.batches().flatMap(OptionRows::rows), COLUMNS);
    }

    private static Iterator<Row> rows(Batch batch) {
        List<String> variables = batch.model().task().problem().variables();
        List<String> objectives = batch.model().task().objectiveNames();
        List<Row> rows = new ArrayList<>();
        for (Offer offer : batch.offers()) {
            int number = 0;
            for (Option option : offer.options()) {
                Decision decision = option.decision();
                rows.add(RowFactory.create(
                        offer.instance(),
                        ++number,
                        map(decision.size(), entry -> variables.get(decision.variable(entry)), decision::value),
                        byName(objectives, option.objectives()),
                        byName(objectives, option.low()),
                        byName(objectives, option.high()),
                        byName(objectives, option.worstCase())));
            }
        }
        return rows.iterator();
    }

    private static scala.collection.Map<String, Double> byName(List<String> names, double[] values) {
        return map(values.length, names::get, index -> values[index]);
    }

    private static scala.collection.Map<String, Double> map(
            int size, IntFunction<String> name, IntToDoubleFunction value) {
        Map<String, Double> map = new LinkedHashMap<>();
        for (int index = 0; index < size; index++) {
            map.put(name.apply(index), value.applyAsDouble(index));
        }
        return CollectionConverters.asScala(map);
    }
}
