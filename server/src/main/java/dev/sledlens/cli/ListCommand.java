package dev.sledlens.cli;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.program.NameSearch;
import dev.sledlens.program.Program;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.LoadedTrace;
import dev.sledlens.workspace.PackedId;
import dev.sledlens.workspace.Review;
import dev.sledlens.workspace.Snapshot;
import dev.sledlens.xray.SledTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "list", description = "List the instrumented functions with their source lines.")
final class ListCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BINARY", description = BINARY)
    Path binary = UNSET;

    @Parameters(
            index = "1..*",
            paramLabel = "LIBRARY",
            description = "Its libraries. Default, when an ID or a log needs them: those that the server would find.")
    List<Path> libraries = new ArrayList<>();

    @Option(
            names = "--id",
            paramLabel = "N",
            converter = IdConverter.class,
            description = "Only this ID, plain or packed.")
    @Nullable
    PackedId id;

    @Option(names = "--name", paramLabel = "TEXT", description = "Only names that hold this text.")
    @Nullable
    String name;

    @Option(
            names = "--trace",
            paramLabel = "LOG",
            description = "Add calls and times from an XRay log, and sort by total time.")
    @Nullable
    Path log;

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    public Integer call() {
        LoadedBinary first = load(binary, options, true);
        requireSleds(first.program());
        if (!first.program().isLinked() && (id != null || log != null)) {
            throw new BadInputException(binary.toString(), "is not linked, so it has no IDs yet");
        }
        LoadedTrace trace = readTrace(log, libraries);
        List<LoadedBinary> named = new ArrayList<>(List.of(first));
        libraries.forEach(library -> named.add(load(library, new InputOptions(), true)));
        boolean needsLibraries = (id != null && id.object() > 0) || (trace != null && trace.hasLibraries());
        List<LoadedBinary> candidates = needsLibraries && libraries.isEmpty() ? withLibraries(first) : named;
        boolean plainId = id != null && id.object() == 0;
        List<LoadedBinary> binaries = first.program().isLibrary() || plainId ? named : candidates;
        Snapshot snapshot = snapshot(binaries, candidates, trace);
        Listing listing = new Listing(snapshot, json);
        for (LoadedBinary each : binaries) {
            listing.add(each, select(each));
        }
        if (listing.isEmpty() && id != null && name == null) {
            throw new BadInputException(binary.toString(), whyNotFound(id, first));
        }
        listing.print(terminal());
        if (listing.isEmpty()) {
            terminal().warn(binary + ": no instrumented function has \"" + name + "\" in its name");
        }
        if (!first.program().sources().coverInstrumentation()) {
            terminal().warn(Review.noDebugInformation(first.program()));
        }
        if (first.program().isNeverPatched()) {
            terminal().warn(Review.neverPatched(first.program()));
        }
        candidates.forEach(each -> finish(each.program()));
        return 0;
    }

    private int[] select(LoadedBinary each) {
        Program program = each.program();
        SledTable table = program.table();
        int[] functions = (name == null
                        ? IntStream.range(0, table.functionCount())
                        : Arrays.stream(named(program, name)))
                .filter(function -> !isListedAgain(program, function))
                .toArray();
        if (id == null) {
            return functions;
        }
        int wanted = id.functionIn(each);
        if (wanted >= 0 && id.object() > 0 && each.objectId() == null) {
            terminal()
                    .warn(each.name()
                            + " is a candidate: the runtime numbers libraries as they load, so set its objectId");
        }
        return Arrays.stream(functions)
                .filter(function -> wanted >= 0 && table.patchedId(function) == table.patchedId(wanted))
                .toArray();
    }

    /** A Mach-O linker keeps one copy of an inline function, and each object's sleds for it. */
    private static boolean isListedAgain(Program program, int function) {
        SledTable table = program.table();
        if (table.patchedId(function) == table.id(function)) {
            return false;
        }
        int last = table.functionWithId(table.patchedId(function));
        return program.names().of(function).equals(program.names().of(last));
    }

    /** In the letter case given, or in any if that finds nothing. */
    private static int[] named(Program program, String text) {
        int[] found = new NameSearch(program.roster(), text).find(Integer.MAX_VALUE, Progress.NONE);
        Arrays.sort(found);
        int[] exact = Arrays.stream(found)
                .filter(function ->
                        NameSearch.holds(program.names().of(function).orUnnamed(), text))
                .toArray();
        return exact.length > 0 ? exact : found;
    }

    private static String whyNotFound(PackedId id, LoadedBinary binary) {
        return id.object() == 0 || binary.mayBeObject(id.object())
                ? "has no function #" + id.function() + "; its IDs run from 1 to "
                        + binary.program().table().functionCount()
                : "that ID is function #" + id.function() + " of library " + id.object()
                        + "; name that library after the binary, or list it under binaries with its objectId";
    }

    static final class IdConverter implements ITypeConverter<PackedId> {
        @Override
        public PackedId convert(String text) {
            PackedId id = PackedId.parse(text);
            if (id == null) {
                throw new TypeConversionException("'" + text + "' is not an ID such as 12 or 0x1000001");
            }
            return id;
        }
    }
}
