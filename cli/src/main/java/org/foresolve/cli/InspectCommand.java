package org.foresolve.cli;

import java.io.IOException;
import java.util.List;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.result.ModelSummary;
import org.foresolve.model.Model;

final class InspectCommand implements Command {
    @Override
    public List<String> description() {
        return List.of("Show a model's schema and origin.");
    }

    @Override
    public List<Flag<?>> flags() {
        return List.of(RequestFlags.MODEL);
    }

    @Override
    public void run(Call call) throws IOException {
        Model model = ModelFile.load(call.get(RequestFlags.MODEL));
        call.writeResult(out -> ModelSummary.write(model, out));
    }
}
