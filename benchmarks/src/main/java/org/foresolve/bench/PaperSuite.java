package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The paper's job as a whole process, beside the tuned PyTorch script. {@code -Dpeer.python} names its interpreter. */
final class PaperSuite implements Suite {
    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path script = Bench.projectRoot().resolveSibling("shared/baselines/paretospo_torch.py");
        for (String study : List.of("grid", "knapsack")) {
            Path folder = Jobs.generate(bench, study);
            List<List<String>> commands =
                    new ArrayList<>(List.of(Jobs.paper(folder, "pareto-spo"), Jobs.train(folder)));
            Bench.peer("python")
                    .ifPresent(python -> commands.add(List.of(python, script.toString(), folder.toString())));
            List<Bench.Usage> usages = bench.processes(commands);
            String input = study + ", 1,600 instances";
            if (usages.size() > 2) {
                bench.report(
                        "The paper's job",
                        input,
                        usages.get(0),
                        "PyTorch",
                        usages.get(2).seconds());
            } else {
                bench.report("The paper's job", input, usages.get(0));
            }
            bench.report(
                    "`train` by `auto`",
                    input,
                    usages.get(1),
                    "the paper's job",
                    usages.get(0).seconds());
        }
    }
}
