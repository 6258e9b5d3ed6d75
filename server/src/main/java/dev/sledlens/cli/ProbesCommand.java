package dev.sledlens.cli;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.overlay.RowText;
import dev.sledlens.snapshot.ProbeListing;
import dev.sledlens.view.ListedProbe;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "probes", description = "List DTrace and SystemTap probe sites with their source lines.")
final class ProbesCommand extends Subcommand {
    @Parameters(paramLabel = "BINARY", description = BINARY)
    Path binary = UNSET;

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    int run() {
        List<ListedProbe> rows = ProbeListing.of(load(binary, options, false));
        if (json) {
            rows.forEach(row -> terminal().println(json(row)));
        } else {
            RowPrinter printer = new RowPrinter(terminal());
            rows.forEach(row -> printer.add(RowText.cells(row, terminalNames())));
            printer.flush();
        }
        if (rows.isEmpty()) {
            terminal().warn(binary + ": has no DTrace or SystemTap probes");
        }
        return 0;
    }

    private static String json(ListedProbe row) {
        ProbeSite site = row.site();
        return JsonLines.object(json -> {
            json.name("provider").value(site.provider());
            json.name("name").value(site.name());
            json.name("kind").value(site.kind().jsonName());
            json.name("address").value(FunctionJson.address(row.binary(), site.address()));
            json.name("function").value(row.function().demangled());
            json.name("arguments").beginArray();
            for (String argument : site.arguments()) {
                json.value(argument);
            }
            json.endArray();
            json.name("file").value(row.file());
            json.name("line").value(row.line());
            json.name("symbol").value(row.function().symbol());
            json.name("semaphore")
                    .value(site.semaphore() == 0 ? null : FunctionJson.address(row.binary(), site.semaphore()));
        });
    }
}
