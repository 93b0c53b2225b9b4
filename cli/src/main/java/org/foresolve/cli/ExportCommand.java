package org.foresolve.cli;

import java.nio.file.Path;
import java.util.List;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.onnx.OnnxFile;

final class ExportCommand implements Command {
    private static final Flag<Path> ONNX =
            Flag.option("--onnx", "FILE", Path.class, "The ONNX file to write.").required(true);

    @Override
    public List<String> description() {
        return List.of(
                "Export a model's predictor to ONNX.",
                "Each feature is an input and each objective an output, in your own units. The problem and its solver are not exported.");
    }

    @Override
    public List<Flag<?>> flags() {
        return List.of(RequestFlags.MODEL, ONNX);
    }

    @Override
    public void run(Call call) {
        Path model = call.get(RequestFlags.MODEL);
        AtomicFile.check(call.get(ONNX), List.of(model));
        OnnxFile.save(ModelFile.load(model), call.get(ONNX));
        call.messages().report("Wrote " + call.get(ONNX) + ".");
    }
}
