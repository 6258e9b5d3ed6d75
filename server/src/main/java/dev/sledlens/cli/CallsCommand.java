package dev.sledlens.cli;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.PackedId;
import dev.sledlens.overlay.CallsReport;
import dev.sledlens.overlay.RowText;
import dev.sledlens.snapshot.FunctionChoice;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.view.CallsView;
import dev.sledlens.view.ListedFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "calls", description = "Show one function's callers, callees, threads and slowest calls.")
final class CallsCommand extends Subcommand {
    @Mixin
    TraceOptions options = new TraceOptions();

    @ArgGroup(multiplicity = "1")
    WantedFunction wanted = new WantedFunction();

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    static final class WantedFunction {
        @Option(
                names = "--id",
                paramLabel = "N",
                converter = ListCommand.IdConverter.class,
                description = "The function's ID, plain or packed.")
        @Nullable
        PackedId id;

        @Option(names = "--name", paramLabel = "TEXT", description = "Its name, or a part that no other name holds.")
        @Nullable
        String name;
    }

    @Override
    int run() {
        Snapshot snapshot = snapshotOf(options.binary, options.libraries, options.input, options.log, wanted.id)
                .ofThread(options.thread, terminal().progress());
        ListedFunction function = FunctionChoice.one(snapshot, wanted.id, wanted.name, options.binary);
        CallsView calls = workspace()
                .queriesOf(snapshot, null, Progress.NONE)
                .calls(function.binary(), List.of(function.described().function()), Integer.MAX_VALUE);
        if (!json) {
            terminal().println(RowText.of(function, snapshot.binaries().size() > 1, terminalNames()));
        }
        if (calls != null) {
            (json ? CallsJson.of(calls) : CallsReport.of(calls, terminalNames())).forEach(terminal()::println);
        } else if (json) {
            terminal()
                    .warn(options.log + ": has no call of "
                            + function.described().name().orUnnamed());
        }
        return 0;
    }
}
