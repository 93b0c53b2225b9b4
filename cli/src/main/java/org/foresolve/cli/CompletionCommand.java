package org.foresolve.cli;

import java.io.IOException;
import java.util.List;
import picocli.AutoComplete;

/** Makes the shell's completion from the commands themselves, so that it cannot fall behind them. */
final class CompletionCommand implements Command {
    @Override
    public List<String> description() {
        return List.of("Print the completion script for bash and zsh.", "Load it with: source <(foresolve completion)");
    }

    @Override
    public List<Flag<?>> flags() {
        return List.of(RunFlags.OUTPUT);
    }

    @Override
    public void run(Call call) throws IOException {
        call.checkOutputs(List.of());
        call.writeResult(out -> out.write(
                AutoComplete.bash("foresolve", Main.shell(Terminal.standard()).describe())));
    }
}
