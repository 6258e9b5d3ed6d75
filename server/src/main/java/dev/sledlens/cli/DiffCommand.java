package dev.sledlens.cli;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.overlay.ChangeText;
import dev.sledlens.program.Changes;
import dev.sledlens.program.PathParts;
import dev.sledlens.program.Program;
import dev.sledlens.program.Roster;
import dev.sledlens.workspace.Review;
import dev.sledlens.xray.SledMap;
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
    public Integer call() {
        Changes changes = new Changes(roster(before), roster(after));
        changes.forEach(change -> terminal().println(json ? json(change) : ChangeText.line(change)));
        if (!json) {
            terminal().println(ChangeText.summary(changes));
        }
        return check && changes.lostCount() > 0 ? Sledlens.UNUSABLE_INPUT : 0;
    }

    private Roster roster(Path input) {
        SledMap map = MapInput.readIfMap(parent().path(input));
        Roster roster = map != null ? Roster.of(map) : rosterOfBinary(input);
        if (!roster.hasNames()) {
            throw new BadInputException(
                    input.toString(),
                    "has no function names to match by; "
                            + (map != null
                                    ? "extract it with -s, from a build that is not stripped"
                                    : "use a build that is not stripped"));
        }
        return roster;
    }

    private Roster rosterOfBinary(Path input) {
        Program program = load(input, new InputOptions(), false).program();
        if (!program.isLinked()) {
            throw new BadInputException(input.toString(), "is not linked, so it has no IDs to compare");
        }
        // A build that lost all its sleds is what --check is there to catch.
        if (program.table().functionCount() == 0) {
            terminal().warn(Review.noSledTable(program));
        }
        Roster roster = program.roster();
        finish(program);
        return roster;
    }

    private static String json(Changes.Change change) {
        String file = change.file();
        return new JsonLine()
                .add("change", ChangeText.kind(change))
                .add("name", change.name().demangled())
                .add("symbol", change.name().symbol())
                .add("file", file == null ? null : PathParts.normalize(file))
                .add("oldId", id(change.oldId()))
                .add("newId", id(change.newId()))
                .toString();
    }

    private static @Nullable Integer id(int id) {
        return id == Changes.NO_ID ? null : id;
    }
}
