package dev.sledlens.cli;

import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.overlay.Hint;
import dev.sledlens.overlay.Hints;
import dev.sledlens.overlay.Lens;
import dev.sledlens.overlay.Lenses;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.source.SourceText;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Print source with the editor's lenses and hints.")
final class ShowCommand extends Subcommand {
    private static final String BOLD = "1";
    private static final String FAINT = "2";
    private static final String YELLOW = "33";
    private static final String CYAN = "36";

    @Parameters(index = "0", paramLabel = "BINARY", description = BINARY)
    Path binary = UNSET;

    @Parameters(
            index = "1..*",
            paramLabel = "SOURCE",
            description = "Default: the binary's sources under the current folder.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = "--trace",
            paramLabel = "LOG",
            description = "Add each function's calls and times from a log or saved profile.")
    @Nullable
    Path log;

    @Option(names = "--json", description = "Write one object for each lens.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    int run() {
        LoadedBinary loaded = load(binary, options, true);
        if (!loaded.program().hasSites()) {
            requireSleds(loaded);
        }
        Snapshot snapshot = workspace().snapshotOf(loaded, readTrace(log, sources));
        boolean named = !sources.isEmpty();
        boolean any = false;
        boolean allKnown = named;
        for (Path file : named
                ? sources.stream().map(parent()::path).toList()
                : workspace().sourcesOf(loaded)) {
            AnnotatedFile annotated = workspace().annotate(snapshot, file);
            List<Lens> lenses = Lenses.of(annotated.view());
            boolean shown = named || !lenses.isEmpty();
            if (json) {
                LensJson.of(lenses, parent().shown(file), annotated).forEach(terminal()::println);
            } else if (shown) {
                print(annotated, lenses, any);
            }
            any |= shown;
            if (named && !annotated.view().isKnown()) {
                terminal().warn(file + ": " + binary + " has no code from this file");
                allKnown = false;
            }
        }

        loaded.paths().ambiguities().forEach(fault -> terminal().warn(fault.text()));
        // Where the binary's other sources are is of no interest once the named ones are found.
        List<Problem> problems = allKnown
                ? BinaryDiagnostics.ofRuntime(loaded.program())
                : workspace().diagnose(loaded);
        List<String> reasons = problems.stream().map(Problem::text).toList();
        if (!any) {
            // What was skipped, such as a missing debug file, may be the cause.
            workspace().finish();
            throw reasons.isEmpty()
                    ? new BadInputException(
                            binary.toString(),
                            "none of its instrumented sources is under the current folder; name one after it")
                    : new BadInputException(reasons.get(0));
        }
        reasons.forEach(terminal()::warn);
        return 0;
    }

    private void print(AnnotatedFile annotated, List<Lens> all, boolean afterAnother) {
        Path file = annotated.view().path();
        SourceText text = annotated.view().text();
        Terminal terminal = terminal();
        Path name = parent().shown(file);
        terminal.println((afterAnother ? "\n" : "") + terminal.styled(BOLD, Escapes.plain(name.toString())));
        Map<Integer, List<Lens>> lenses = all.stream().collect(Collectors.groupingBy(Lens::line));
        Map<Integer, String> hints =
                Hints.of(annotated.innerSites(Progress.NONE), annotated.callingLines(0, text.lineCount() - 1), text)
                        .stream()
                        .collect(Collectors.toMap(Hint::line, Hint::label));

        int count = text.lineCount() - (text.line(text.lineCount() - 1).isEmpty() ? 1 : 0);
        int width = Integer.toString(count).length();
        for (int number = 0; number < count; number++) {
            String line = Arrays.stream(text.line(number).split("\t", -1))
                    .map(Escapes::plain)
                    .collect(Collectors.joining("\t"));
            String indent =
                    line.substring(0, line.length() - line.stripLeading().length());
            for (Lens lens : lenses.getOrDefault(number, List.of())) {
                terminal.println(margin("", width) + " " + indent + terminal.styled(CYAN, lens.title()));
            }
            String hint =
                    hints.containsKey(number) ? "  " + terminal.styled(YELLOW, "‹" + hints.get(number) + "›") : "";
            terminal.println(margin(Integer.toString(number + 1), width) + (line.isEmpty() ? "" : " ") + line + hint);
        }
    }

    private String margin(String number, int width) {
        return terminal().styled(FAINT, " ".repeat(width - number.length()) + number + " │");
    }
}
