package dev.sledlens.cli;

import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.model.FunctionChange;
import dev.sledlens.overlay.ChangeText;
import dev.sledlens.program.Program;
import dev.sledlens.xray.SledMap;
import dev.sledlens.xray.XRayFunctions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "List the functions that gained or lost sleds or changed ID.")
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A binary, or the output of extract -s.")
    Path before = UNSET;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same, for the later build.")
    Path after = UNSET;

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Option(names = "--check", description = "Exit with 1 if a function lost its sleds.")
    boolean check;

    @Override
    int run() {
        BuildChanges changes = new BuildChanges(names(before), names(after));
        changes.forEach(change -> terminal().println(json ? json(change) : ChangeText.line(change)));
        if (!json) {
            terminal().println(ChangeText.summary(changes.counts()));
        }
        return check && changes.counts().lost() > 0 ? Sledlens.UNUSABLE_INPUT : 0;
    }

    private FunctionNameIndex names(Path input) {
        SledMap map = MapInput.readIfMap(parent().path(input));
        FunctionNameIndex names = map != null ? FunctionNameIndex.ofMap(XRayFunctions.of(map)) : namesInBinary(input);
        if (!names.hasNames()) {
            throw new BadInputException(
                    input.toString(),
                    "has no function names to match by; "
                            + (map != null
                                    ? "extract it with -s, from a build that is not stripped"
                                    : "use a build that is not stripped"));
        }
        return names;
    }

    private FunctionNameIndex namesInBinary(Path input) {
        LoadedBinary binary = load(input, new InputOptions(), false);
        Program program = binary.program();
        if (!program.isLinked()) {
            throw new BadInputException(input.toString(), "is not linked, so it has no IDs to compare");
        }
        // A build that lost all its sleds is what --check is there to catch.
        if (program.table().functionCount() == 0) {
            terminal().warn(BinaryDiagnostics.noSledTable(program));
        }
        return binary.build().catalog().names().index();
    }

    private static String json(FunctionChange change) {
        return JsonLines.object(json -> {
            json.name("change").value(change.kind());
            json.name("name").value(change.name().demangled());
            json.name("symbol").value(change.name().symbol());
            json.name("file").value(change.file());
            json.name("oldId").value(id(change.oldId()));
            json.name("newId").value(id(change.newId()));
        });
    }

    private static @Nullable Integer id(int id) {
        return id == FunctionChange.NO_ID ? null : id;
    }
}
