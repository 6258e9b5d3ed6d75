package dev.sledlens.cli;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.model.PackedId;
import dev.sledlens.overlay.RowText;
import dev.sledlens.snapshot.FunctionListing;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.view.ListedFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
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
    int run() {
        LoadedBinary first = load(binary, options, true);
        requireSleds(first);
        if (!first.info().linked() && (id != null || log != null)) {
            throw new BadInputException(binary.toString(), "is not linked, so it has no IDs yet");
        }
        LoadedTrace trace = readTrace(log, libraries);
        List<LoadedBinary> named = new ArrayList<>(List.of(first));
        libraries.forEach(library -> named.add(load(library, new InputOptions(), true)));
        Snapshot snapshot = workspace().snapshotOf(named, trace, id);
        if (id != null) {
            warnOfCandidates(id, snapshot);
        }
        FunctionListing listing = new FunctionListing(snapshot, id, name);
        if (listing.size() == 0 && id != null && name == null) {
            throw new BadInputException(binary.toString(), whyNotFound(id, first));
        }
        ParallelPrinter.print(listing.size(), () -> formatter(listing, snapshot), terminal());
        if (listing.size() == 0) {
            terminal().warn(binary + ": no instrumented function has \"" + name + "\" in its name");
        }
        BinaryDiagnostics.ofListing(first.program())
                .forEach(problem -> terminal().warn(problem.text()));
        return 0;
    }

    private IntFunction<String> formatter(FunctionListing listing, Snapshot snapshot) {
        IntFunction<ListedFunction> rows = listing.reader();
        boolean several = snapshot.binaries().size() > 1;
        return index -> json
                ? FunctionJson.of(rows.apply(index), several, log != null)
                : RowText.of(rows.apply(index), several);
    }

    private void warnOfCandidates(PackedId id, Snapshot snapshot) {
        for (LoadedBinary each : snapshot.binaries()) {
            if (id.object() > 0 && each.objectId() == null && each.functionWith(id) >= 0) {
                terminal()
                        .warn(each.name()
                                + " is a candidate: the runtime numbers libraries as they load, so set its objectId");
            }
        }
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
