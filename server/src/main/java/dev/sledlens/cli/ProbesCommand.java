package dev.sledlens.cli;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.FunctionName;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.SourcePaths;
import java.nio.file.Path;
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
    public Integer call() {
        Program program = load(binary, options, false).program();
        for (ProbeSite site : program.probes()) {
            SourceLine place = program.sources().placeAt(site.address());
            String file = place == null ? null : SourcePaths.tidy(place.file());
            FunctionName function = program.names().of(site);
            String address = program.isLinked() ? Words.hex(site.address()) : null;
            if (json) {
                terminal()
                        .println(new JsonLine()
                                .add("provider", site.provider())
                                .add("name", site.name())
                                .add("kind", site.kind().jsonName())
                                .add("address", address)
                                .add("function", function.demangled())
                                .add("arguments", site.arguments())
                                .add("file", file)
                                .add("line", place == null ? null : place.line())
                                .add("symbol", function.symbol())
                                .add(
                                        "semaphore",
                                        site.semaphore() == 0 || address == null ? null : Words.hex(site.semaphore()))
                                .toString());
            } else {
                terminal()
                        .println(Escapes.plain(String.join(
                                "  ",
                                site.provider() + ":" + site.name(),
                                site.kind().jsonName(),
                                address == null ? "not linked" : address,
                                function.orUnnamed(),
                                place == null ? "no source line" : file + ":" + place.line())));
            }
        }
        if (program.probes().isEmpty()) {
            terminal().warn(binary + ": has no DTrace or SystemTap probes");
        }
        finish(program);
        return 0;
    }
}
