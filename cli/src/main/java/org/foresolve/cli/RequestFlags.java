package org.foresolve.cli;

import java.nio.file.Path;
import java.util.List;
import org.foresolve.decide.Request;
import org.foresolve.decide.Rule;
import org.foresolve.support.InputException;
import org.foresolve.task.Task;

/** The options that become a {@link Request}. */
public final class RequestFlags {
    public static final Flag<Path> MODEL = Flag.argument("MODEL", Path.class, "A file that train wrote.");

    private static final Flag<String> OPTIONS = Flag.option(
            "--options",
            "N|all",
            String.class,
            "At most N distinct options for each instance (default 5), or the whole predicted front.");
    private static final Flag<String> PREFERENCE = Flag.option(
            "--preference", "NAME=WEIGHT,...", String.class, "One decision for this trade-off, such as price=3,co2=1.");
    private static final Flag<Rule> RULE =
            Flag.option("--rule", "RULE", Rule.class, "weighted, hedged or robust. Default: the model's own.");

    public static final List<Flag<?>> ALL = List.of(OPTIONS, PREFERENCE, RULE);

    private RequestFlags() {}

    public static Request request(Call call, Task task) {
        if (call.has(OPTIONS) && call.has(PREFERENCE) && !call.get(OPTIONS).equals("1")) {
            throw new InputException(
                    "--preference asks for one decision, and --options for several. Give one of the two.");
        }
        Request request = call.apply(
                Request.DEFAULT,
                OPTIONS,
                (usual, text) -> text.equalsIgnoreCase("all")
                        ? Request.all()
                        : Request.options(
                                Call.list(OPTIONS, text, Integer.class).get(0)));
        request = call.apply(
                request,
                PREFERENCE,
                (usual, text) -> Request.preferring(task.preference(Call.pairs(PREFERENCE, text, Double.class))));
        return call.apply(request, RULE, Request::by).within(RunFlags.limits(call));
    }
}
