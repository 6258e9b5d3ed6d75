package dev.sledlens.cli;

import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.model.PackedId;
import dev.sledlens.overlay.ListTable;
import dev.sledlens.overlay.RowText;
import dev.sledlens.profile.Ranking;
import dev.sledlens.snapshot.FunctionChoice;
import dev.sledlens.snapshot.FunctionListing;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.view.ListedFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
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
            description = "Add calls and times from a log or saved profile, and sort by total time.")
    @Nullable
    Path log;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            converter = RankingConverter.class,
            completionCandidates = RankingConverter.class,
            description = "With --trace: total (the default), self, calls or max.")
    @Nullable
    Ranking ranking;

    @Option(names = "--top", paramLabel = "N", description = "Only the first N rows.")
    int top = Integer.MAX_VALUE;

    @Option(names = "--thread", paramLabel = "TID", description = TraceOptions.THREAD)
    @Nullable
    Integer thread;

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    int run() {
        if (log == null && (ranking != null || thread != null)) {
            throw wrongCall("--sort and --thread need --trace");
        }
        if (top < 1) {
            throw wrongCall("--top must be at least 1");
        }
        Snapshot snapshot = snapshotOf(binary, libraries, options, log, id)
                .ofThread(thread, terminal().progress());
        if (id != null) {
            warnOfCandidates(id, snapshot);
        }
        FunctionListing listing = new FunctionListing(snapshot, id, name);
        if (listing.size() == 0 && id != null && name == null) {
            throw new BadInputException(binary.toString(), FunctionChoice.whyNotFound(id, snapshot));
        }
        if (listing.size() == 0) {
            terminal().warn(binary + ": " + FunctionChoice.noneNamed(name));
        }
        listing.rank(ranking != null ? ranking : Ranking.TOTAL, thread != null, top);
        if (json || !terminal().isInteractive()) {
            ParallelPrinter.print(listing.size(), () -> formatter(listing, snapshot), terminal());
        } else if (listing.size() > 0) {
            ListTable table = new ListTable(
                    terminalNames(), log != null, snapshot.binaries().size() > 1);
            IntStream.range(0, listing.size()).mapToObj(listing.reader()).forEach(table::add);
            table.lines().forEach(terminal()::println);
        }
        snapshot.binaries().stream()
                .limit(1)
                .flatMap(first -> BinaryDiagnostics.ofListing(first.program()).stream())
                .forEach(problem -> terminal().warn(problem.text()));
        return 0;
    }

    private IntFunction<String> formatter(FunctionListing listing, Snapshot snapshot) {
        IntFunction<ListedFunction> rows = listing.reader();
        boolean several = snapshot.binaries().size() > 1;
        return index -> json
                ? FunctionJson.of(rows.apply(index), several, log != null)
                : RowText.of(rows.apply(index), several, terminalNames());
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

    static final class RankingConverter extends ChoiceConverter<Ranking> {
        RankingConverter() {
            super(Ranking.values());
        }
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
