package dev.sledlens.cli;

import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.overlay.RowText;
import dev.sledlens.snapshot.SiteListing;
import dev.sledlens.view.ListedSite;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sites", description = "List the sites of every mechanism with their source lines.")
final class SitesCommand extends Subcommand {
    @Parameters(paramLabel = "BINARY", description = BINARY)
    Path binary = UNSET;

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    int run() {
        workspace().leaveOutUprobes();
        LoadedBinary loaded = load(binary, options, true);
        if (json) {
            SiteListing.forEach(loaded, row -> terminal().println(json(row)));
        } else {
            RowPrinter printer = new RowPrinter(terminal());
            SiteListing.forEach(loaded, row -> printer.add(RowText.cells(row, terminalNames())));
            printer.flush();
        }
        if (!loaded.program().hasSites()) {
            terminal().warn(whyNone(loaded));
        }
        return 0;
    }

    private String whyNone(LoadedBinary loaded) {
        return BinaryDiagnostics.hasRuntime(loaded.program().binary())
                ? BinaryDiagnostics.noSledTable(loaded.program()).text()
                : binary + ": has no sites; build with -fxray-instrument, -pg, -finstrument-functions or"
                        + " -fpatchable-function-entry";
    }

    private static String json(ListedSite row) {
        return JsonLines.object(json -> {
            json.name("mechanism").value(row.mechanism());
            json.name("kind").value(row.kind());
            json.name("address").value(FunctionJson.address(row.binary(), row.address()));
            json.name("symbol").value(row.function().symbol());
            json.name("name")
                    .value(row.probe() != null ? row.probe() : row.function().demangled());
            json.name("file").value(row.file());
            json.name("line").value(row.line());
            json.name("offset").value(row.offset());
            json.name("function").value(row.function().demangled());
        });
    }
}
