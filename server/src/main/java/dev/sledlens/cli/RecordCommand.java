package dev.sledlens.cli;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.RecordedNames;
import dev.sledlens.attribution.UnloggedCalls;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.record.BuildReader;
import dev.sledlens.record.RecordRequest;
import dev.sledlens.record.Recorder;
import dev.sledlens.record.Recording;
import dev.sledlens.stored.ForkedCode;
import dev.sledlens.stored.RecordedObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Run a program with XRay's tracing on, and keep its log with a manifest.",
        showEndOfOptionsDelimiterInUsageHelp = true)
final class RecordCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PROGRAM [ARG]", description = "The program, or a command that starts it.")
    List<String> command = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "LOG",
            description = "The log. Default: xray-log.PROGRAM.XXXXXX.")
    @Nullable
    Path log;

    @Option(names = "--threshold", paramLabel = "MICROSECONDS", description = "Leave out calls that are shorter.")
    int threshold;

    @Option(
            names = "--buffered",
            description = "Halve the cost of tracing, and lose the last calls of a thread that is killed.")
    boolean buffered;

    @Override
    int run() {
        if (threshold < 0) {
            throw wrongCall("--threshold cannot be negative");
        }
        Path wanted = log == null ? null : parent().path(log);
        Recording recording =
                record(new RecordRequest(parent().path(Path.of("")), command, wanted, threshold, buffered));
        if (recording.logs().isEmpty()) {
            terminal().complain(RecordSummary.whyNoLog(command.get(0), recording));
            if (wanted != null && Files.exists(wanted)) {
                terminal().warn(wanted + " is still the log of an earlier run");
            }
        } else {
            summarize(recording);
        }
        boolean failed = recording.logs().isEmpty() || recording.writeFailure() != null;
        return recording.status() == 0 && failed ? Failures.UNUSABLE_INPUT : recording.status();
    }

    private Recording record(RecordRequest request) {
        try {
            return Recorder.run(request, new Builds(), terminal()::warn);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException("no thread of Sledlens is ever interrupted", interrupted);
        }
    }

    private final class Builds implements BuildReader {
        @Override
        public RecordedObject describe(Path binary) {
            return workspace().inspect(binary, loaded -> RecordedNames.describe(loaded.build()));
        }

        @Override
        public @Nullable ForkedCode forkedCode(Path program) {
            return workspace()
                    .inspect(program, loaded -> Optional.ofNullable(new UnloggedCalls(loaded.build()).forkedCode()))
                    .orElse(null);
        }
    }

    /** The program has run, so its status stands whatever is wrong with its log. */
    private void summarize(Recording recording) {
        try {
            LoadedTrace trace = LoadedTrace.read(recording.logs().get(0), Progress.NONE);
            new RecordSummary(recording, trace, terminal()).print();
        } catch (BadInputException unreadable) {
            terminal().warn(unreadable.getMessage());
            if (recording.writeFailure() != null) {
                terminal().complain(RecordSummary.whyNoLog(command.get(0), recording));
            }
        }
    }
}
