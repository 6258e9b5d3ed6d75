package dev.sledlens.cli;

import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.FunctionChange;
import dev.sledlens.overlay.ChangeText;
import dev.sledlens.program.Program;
import dev.sledlens.xray.SledMap;
import dev.sledlens.xray.XRayFunctions;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "List the functions that gained or lost sites or changed ID.")
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A binary, or the output of extract -s.")
    Path before = UNSET;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same, for the later build.")
    Path after = UNSET;

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Option(names = "--check", description = "Exit with 1 if a function lost its sites.")
    boolean check;

    @Override
    int run() {
        workspace().leaveOutUprobes();
        List<FunctionNameIndex> old = names(before);
        List<FunctionNameIndex> now = names(after);
        List<BuildChanges> comparisons = BuildChanges.byMechanism(old, now);
        for (BuildChanges changes : comparisons) {
            changes.forEach(change -> terminal().println(json ? json(change) : ChangeText.line(change)));
            if (!json) {
                terminal().println(ChangeText.summary(changes.counts()));
            }
        }
        return check
                        && comparisons.stream()
                                .anyMatch(changes -> changes.counts().lost() > 0)
                ? Failures.UNUSABLE_INPUT
                : 0;
    }

    /** One index for each mechanism; if the input has none, XRay's, which is empty. */
    private List<FunctionNameIndex> names(Path input) {
        SledMap map = MapInput.readIfMap(parent().path(input));
        List<FunctionNameIndex> names =
                map != null ? List.of(FunctionNameIndex.ofMap(XRayFunctions.of(map))) : namesInBinary(input);
        if (!names.get(0).hasNames()) {
            throw noNames(
                    input,
                    map != null
                            ? "extract it with -s, from a build that is not stripped"
                            : "use a build that is not stripped");
        }
        return names;
    }

    private List<FunctionNameIndex> namesInBinary(Path input) {
        LoadedBinary binary = load(input, new InputOptions(), false);
        Program program = binary.program();
        InstrumentedFunctions first = program.table();
        if (!program.isLinked() && first.hasIds()) {
            throw new BadInputException(input.toString(), "is not linked, so it has no IDs to compare");
        }
        if (first.functionCount() == 0 && first.siteCount() > 0) {
            throw noNames(input, "use a build that is not stripped");
        }
        // A build that lost all its sites is what --check is there to catch.
        if (first.functionCount() == 0) {
            terminal().warn(BinaryDiagnostics.noSledTable(program).text());
        }
        return binary.build().catalogs().stream()
                .map(catalog -> catalog.names().index())
                .toList();
    }

    private static BadInputException noNames(Path input, String advice) {
        return new BadInputException(input.toString(), "has no function names to match by; " + advice);
    }

    private static String json(FunctionChange change) {
        return JsonLines.object(json -> {
            json.name("change").value(change.kind().label());
            json.name("name").value(change.name().demangled());
            json.name("symbol").value(change.name().symbol());
            json.name("file").value(change.file());
            json.name("oldId").value(id(change.oldId()));
            json.name("newId").value(id(change.newId()));
            if (!change.mechanism().equals(XRayFunctions.NAME)) {
                json.name("mechanism").value(change.mechanism());
            }
        });
    }

    private static @Nullable Integer id(int id) {
        return id == FunctionChange.NO_ID ? null : id;
    }
}
