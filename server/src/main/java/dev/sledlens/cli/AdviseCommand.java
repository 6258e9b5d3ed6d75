package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.model.Doubt;
import dev.sledlens.overlay.AdviceText;
import dev.sledlens.snapshot.SledAdvice;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.view.AdviceView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "advise", description = "Write a list for -fxray-attr-list of functions too short to be worth timing.")
final class AdviseCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BINARY", description = "A program or library.")
    Path binary = UNSET;

    @Parameters(
            index = "1..*",
            paramLabel = "LIBRARY",
            description = "Its libraries. Default, when the log needs them: those that the server would find.")
    List<Path> libraries = new ArrayList<>();

    @Option(
            names = "--trace",
            paramLabel = "LOG",
            required = true,
            description = "A log with every call of a typical run.")
    Path log = UNSET;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the list here. Default: standard output.")
    @Nullable
    Path output;

    @Option(names = "--json", description = "Write one object a line to standard output, in place of the list.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    int run() {
        Snapshot snapshot = snapshotOf(binary, libraries, options, log, null);
        if (!snapshot.binaries().get(0).program().hasSleds()) {
            throw new BadInputException(binary.toString(), "has no XRay sleds, and only those go by an attribute list");
        }
        AdviceView advice = SledAdvice.of(snapshot);
        String list = AdviceText.attributeList(advice);
        if (output != null) {
            Path file = parent().path(output);
            WholeFile.refuseIfSame(file, parent().path(binary));
            WholeFile.refuseIfSame(file, parent().path(log));
            WholeFile.write(file, out -> out.write(list.getBytes(UTF_8)));
        }
        if (json) {
            advice.candidates().forEach(function -> terminal().println(json(function, advice)));
        } else if (output == null) {
            terminal().print(list);
            terminal().flush();
            AdviceText.report(advice).forEach(terminal()::complain);
        } else {
            AdviceText.report(advice).forEach(terminal()::println);
        }
        // The log's losses were reported when it was read.
        advice.doubts().stream()
                .filter(doubt -> doubt.kind() != Doubt.Kind.INCOMPLETE)
                .forEach(doubt -> terminal().warn(log + ": " + doubt.cause() + "; " + doubt.cure()));
        return 0;
    }

    private static String json(AdviceView.Candidate function, AdviceView advice) {
        return JsonLines.object(row -> {
            row.name("name").value(function.name().demangled());
            row.name("symbol").value(function.name().symbol());
            row.name("calls").value(function.calls().count());
            row.name("medianSeconds").value(function.calls().median());
            row.name("recordShare").value(advice.shareOf(function.records()));
            row.name("overheadSeconds").value(function.calls().count() * advice.secondsPerCall());
            row.name("leftAlone").value(AdviceText.exemption(function));
        });
    }
}
