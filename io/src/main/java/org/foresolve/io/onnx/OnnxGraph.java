package org.foresolve.io.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.foresolve.support.Version;

/** Builds an ONNX graph. Each value is known by its name, and the first axis of inputs and outputs is the batch. */
final class OnnxGraph {
    private static final int IR_VERSION = 8;
    private static final int OPERATOR_SET = 17;
    private static final String ML_DOMAIN = "ai.onnx.ml";
    private static final int ML_OPERATOR_SET = 2;

    private final ModelProto.Builder model = ModelProto.newBuilder();
    private final GraphProto.Builder graph = model.getGraphBuilder().setName("foresolve");
    private final Set<String> names = new HashSet<>(Set.of(""));
    private final Map<TensorProto, String> constants = new HashMap<>();

    OnnxGraph() {
        model.setIrVersion(IR_VERSION).setProducerName("Foresolve").setProducerVersion(Version.CURRENT);
        model.addOpsetImportBuilder().setVersion(OPERATOR_SET);
        model.addOpsetImportBuilder().setDomain(ML_DOMAIN).setVersion(ML_OPERATOR_SET);
    }

    /** Returns the wanted name, with underscores after it if another value has it. */
    String claim(String wanted) {
        return names.add(wanted) ? wanted : claim(wanted + "_");
    }

    void input(String claimed, boolean text, int... shape) {
        declare(graph.addInputBuilder(), claimed, text ? DataType.STRING : DataType.DOUBLE, shape);
    }

    void output(String claimed, String value, int... shape) {
        graph.addNodeBuilder().setOpType("Identity").addInput(value).addOutput(claimed);
        declare(graph.addOutputBuilder(), claimed, DataType.DOUBLE, shape);
    }

    void describe(String key, String value) {
        model.addMetadataPropsBuilder().setKey(key).setValue(value);
    }

    String apply(String operator, String... inputs) {
        return node(operator, List.of(inputs)).getOutput(0);
    }

    /** Applies an operator that has one whole number as its attribute, such as an axis. */
    String apply(String operator, String attribute, int value, List<String> inputs) {
        NodeProto.Builder node = node(operator, inputs);
        attribute(node, attribute, AttributeType.INT).setI(value);
        return node.getOutput(0);
    }

    String toFloats(String value) {
        return apply("Cast", "to", DataType.FLOAT_VALUE, List.of(value));
    }

    String toDoubles(String value) {
        return apply("Cast", "to", DataType.DOUBLE_VALUE, List.of(value));
    }

    String toIntegers(String value) {
        return apply("Cast", "to", DataType.INT64_VALUE, List.of(value));
    }

    /** Returns each text's index among some levels, or their count for any other text. */
    String indexAmong(List<String> levels, String texts) {
        NodeProto.Builder node = node("LabelEncoder", List.of(texts)).setDomain(ML_DOMAIN);
        AttributeProto.Builder keys = attribute(node, "keys_strings", AttributeType.STRINGS);
        AttributeProto.Builder indexes = attribute(node, "values_int64s", AttributeType.INTS);
        for (String level : levels) {
            keys.addStrings(ByteString.copyFromUtf8(level));
            indexes.addInts(indexes.getIntsCount());
        }
        attribute(node, "default_int64", AttributeType.INT).setI(levels.size());
        return node.getOutput(0);
    }

    String scalar(double value) {
        return doubles(new double[] {value});
    }

    String doubles(double[] values, int... shape) {
        ByteBuffer bytes = newBytes(values.length, Double.BYTES);
        bytes.asDoubleBuffer().put(values);
        return constant(DataType.DOUBLE, bytes, shape);
    }

    String floats(float[] values, int... shape) {
        ByteBuffer bytes = newBytes(values.length, Float.BYTES);
        bytes.asFloatBuffer().put(values);
        return constant(DataType.FLOAT, bytes, shape);
    }

    /** Returns a constant list of whole numbers, such as a shape. */
    String integers(int... values) {
        ByteBuffer bytes = newBytes(values.length, Long.BYTES);
        bytes.asLongBuffer().put(Arrays.stream(values).asLongStream().toArray());
        return constant(DataType.INT64, bytes, values.length);
    }

    byte[] toBytes() {
        return model.build().toByteArray();
    }

    private NodeProto.Builder node(String operator, List<String> inputs) {
        return graph.addNodeBuilder().setOpType(operator).addAllInput(inputs).addOutput(claim(operator + names.size()));
    }

    private String constant(DataType type, ByteBuffer bytes, int... shape) {
        TensorProto.Builder tensor =
                TensorProto.newBuilder().setDataType(type.getNumber()).setRawData(ByteString.copyFrom(bytes));
        Arrays.stream(shape).forEach(tensor::addDims);
        return constants.computeIfAbsent(tensor.build(), unnamed -> {
            graph.addInitializer(tensor.setName(claim("Constant" + names.size())));
            return tensor.getName();
        });
    }

    private static AttributeProto.Builder attribute(NodeProto.Builder node, String name, AttributeType type) {
        return node.addAttributeBuilder().setName(name).setType(type);
    }

    private static void declare(ValueInfoProto.Builder value, String name, DataType type, int... shape) {
        TensorShapeProto.Builder axes = value.setName(name)
                .getTypeBuilder()
                .getTensorTypeBuilder()
                .setElemType(type.getNumber())
                .getShapeBuilder();
        axes.addDimBuilder().setDimParam("batch");
        for (int length : shape) {
            axes.addDimBuilder().setDimValue(length);
        }
    }

    private static ByteBuffer newBytes(int count, int bytesEach) {
        return ByteBuffer.allocate(Math.multiplyExact(count, bytesEach)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
