package org.foresolve.io.onnx;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.foresolve.data.Schema;
import org.foresolve.decide.Policy;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.io.result.Json;
import org.foresolve.io.table.OptionalLibrary;
import org.foresolve.model.Model;
import org.foresolve.predict.Ranker;
import org.foresolve.task.Objective;

/**
 * Exports a model's predictor, with its scaling inside. It needs {@code org.tribuo:tribuo-util-onnx} on the class path.
 *
 * <p>Each feature is an input and each objective an output, under its own name. A decision-focused model also has the
 * output {@code ranking}: for each of its preferences, the costs whose minimum it chooses.
 */
public final class OnnxFile {
    private static final String RANKING = "ranking";

    private OnnxFile() {}

    public static void save(Model model, Path file) {
        byte[] bytes = toBytes(model);
        AtomicFile.write(file, stream -> stream.write(bytes));
    }

    public static byte[] toBytes(Model model) {
        OptionalLibrary.ONNX.require();
        Policy policy = model.policy();
        OnnxGraph graph = new OnnxGraph();
        CostNodes costs = new CostNodes(graph, new FeatureNodes(graph, policy.schema(), policy.encoder()), policy);
        List<String> outputs =
                model.task().objectiveNames().stream().map(graph::claim).toList();
        List<String> estimates = costs.estimates(policy.estimator());
        for (int k = 0; k < outputs.size(); k++) {
            graph.output(
                    outputs.get(k),
                    costs.orient(estimates.get(k), k),
                    model.schema().variables());
        }
        if (policy.ranker() != null) {
            addRankings(costs, policy.ranker());
        }
        graph.describe("variables", json(model.task().problem().variables()));
        graph.describe(
                "objectives",
                json(model.task().objectives().stream().map(OnnxFile::describe).toList()));
        graph.describe("method", model.provenance().method());
        return graph.toBytes();
    }

    private static void addRankings(CostNodes costs, Ranker ranker) {
        OnnxGraph graph = costs.graph();
        Schema schema = costs.policy().schema();
        List<double[]> preferences = ranker.isCommittee()
                ? ranker.preferences()
                : schema.task().tradeoffs().preferences(schema.objectives());
        List<String> rankings = new ArrayList<>();
        for (double[] preference : preferences) {
            rankings.add(graph.apply("Unsqueeze", costs.ranking(ranker, preference), graph.integers(1)));
        }
        graph.output(
                graph.claim(RANKING), graph.apply("Concat", "axis", 1, rankings), rankings.size(), schema.variables());
        graph.describe("preferences", json(preferences));
    }

    private static Map<String, Object> describe(Objective objective) {
        return Json.object("name", objective.name(), "sense", objective.maximized() ? "max" : "min");
    }

    private static String json(Object document) {
        StringWriter text = new StringWriter();
        try {
            Json.writeLine(document, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().strip();
    }
}
