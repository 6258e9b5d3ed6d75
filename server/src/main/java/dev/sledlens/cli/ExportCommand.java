package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.export.ChromeEvents;
import dev.sledlens.export.FlameGraphPage;
import dev.sledlens.export.FoldedStacks;
import dev.sledlens.export.PprofFile;
import dev.sledlens.export.ProfileNotes;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.snapshot.TraceQueries;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.view.ProfileView;
import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Write a trace for other tools, or as a flame graph.")
final class ExportCommand extends Subcommand {
    enum ExportFormat {
        FOLDED,
        PPROF,
        CHROME,
        HTML,
        PROFILE
    }

    @Mixin
    TraceOptions options = new TraceOptions();

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            converter = FormatConverter.class,
            completionCandidates = FormatConverter.class,
            description = "folded, pprof, chrome, html (a flame graph) or profile (for --trace and compare).")
    ExportFormat format = ExportFormat.FOLDED;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Written whole or not at all.")
    Path output = UNSET;

    @Override
    int run() {
        Path file = parent().path(output);
        Snapshot snapshot = snapshotOf(options.binary, options.libraries, options.input, options.log, null);
        LoadedTrace trace = Objects.requireNonNull(snapshot.trace());
        inputsOf(snapshot, trace).filter(Files::exists).forEach(input -> WholeFile.refuseIfSame(file, input));
        if (format == ExportFormat.CHROME && !trace.profile().canReplay()) {
            throw new BadInputException(
                    trace.path().toString(), "is a saved profile, which has no single calls; export the log");
        }
        TraceQueries queries =
                workspace().queriesOf(snapshot, options.thread, terminal().progress());
        boolean needsPlaces = format == ExportFormat.PPROF || format == ExportFormat.HTML;
        ProfileView view = needsPlaces ? queries.profile() : queries.profileWithoutPlaces();
        WholeFile.write(file, unbuffered -> {
            OutputStream out = new BufferedOutputStream(unbuffered);
            switch (format) {
                case FOLDED -> FoldedStacks.write(view, out);
                case PPROF -> PprofFile.write(view, out);
                case CHROME -> ChromeEvents.write(view, trace, terminal().progress(), out);
                case HTML -> out.write(FlameGraphPage.forSharing(view).getBytes(UTF_8));
                case PROFILE -> queries.save(out);
            }
            out.flush();
        });
        ProfileNotes.of(view, format != ExportFormat.CHROME)
                .forEach(note -> terminal().warn(trace.path() + ": " + note));
        return 0;
    }

    private static Stream<Path> inputsOf(Snapshot snapshot, LoadedTrace trace) {
        return Stream.concat(
                Stream.of(trace.path(), ManifestFile.beside(trace.path())),
                snapshot.binaries().stream().flatMap(binary -> binary.program().stamps().keySet().stream()));
    }

    static final class FormatConverter extends ChoiceConverter<ExportFormat> {
        FormatConverter() {
            super(ExportFormat.values());
        }
    }
}
