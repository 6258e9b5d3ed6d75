package dev.sledlens.cli;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.NamedRun;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.comparison.Comparison;
import dev.sledlens.model.Doubt;
import dev.sledlens.text.Words;
import dev.sledlens.view.FunctionDelta;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "compare", description = "Say which functions became slower or faster from one run to another.")
final class CompareCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A recorded log, or a saved profile.")
    Path oldPath = UNSET;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same of the later run.")
    Path newPath = UNSET;

    @Option(
            names = "--check",
            paramLabel = "PERCENT",
            converter = PercentConverter.class,
            description = "Exit with 1 if a function that matters became slower by more than this.")
    @Nullable
    Double limit;

    @Option(names = "--json", description = "Write one object a line, for every function.")
    boolean json;

    @Override
    int run() {
        NamedRun old = read(oldPath);
        NamedRun now = read(newPath);
        Comparison comparison = Comparison.withReasons(old, now);
        if (!comparison.sharesFunctions()) {
            throw new BadInputException(oldPath + " and " + newPath + " share no function, so they cannot be compared"
                    + "; they may be runs of different programs, or of stripped builds");
        }
        List<FunctionDelta> deltas = comparison.deltas();
        if (json) {
            deltas.forEach(delta -> terminal().println(DeltaJson.of(delta)));
        } else {
            new ComparisonReport(terminal(), parent().folder).print(old, now, deltas);
        }
        return limit == null ? 0 : check(deltas, limit);
    }

    private NamedRun read(Path path) {
        LoadedTrace trace = workspace().readWithNames(parent().path(path));
        NamedRun run = trace.named();
        if (run.functions().isEmpty()) {
            throw new BadInputException(path.toString(), "has no calls, so there is nothing to compare");
        }
        for (Doubt.Kind kind : Doubt.Kind.values()) {
            List<NamedRun.NamedFunction> doubted = run.functions().stream()
                    .filter(function -> function.doubts().stream().anyMatch(doubt -> doubt.kind() == kind))
                    .toList();
            doubted.stream()
                    .flatMap(function -> function.doubts().stream())
                    .filter(doubt -> doubt.kind() == kind)
                    .findFirst()
                    .ifPresent(doubt -> terminal()
                            .warn(path + ": is " + kind.word() + " for " + Words.count(doubted.size(), "function")
                                    + (trace.warnings().isEmpty() ? ": " + doubt.cause() : "")));
        }
        return run;
    }

    private int check(List<FunctionDelta> deltas, double percent) {
        List<FunctionDelta> failed = deltas.stream()
                .filter(delta -> Math.round((delta.change().ratio() - 1) * 1e6) > percent * 1e4)
                .toList();
        if (failed.isEmpty()) {
            return 0;
        }
        terminal().flush();
        terminal()
                .complain(failed.get(0).label()
                        + (failed.size() > 1 ? " and " + Words.count(failed.size() - 1, "other function") : "")
                        + " became slower by more than " + (percent % 1 == 0 ? (long) percent + "%" : percent + "%"));
        return Failures.UNUSABLE_INPUT;
    }

    static final class PercentConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.strip().matches("\\d+(\\.\\d+)?%?")) {
                throw new TypeConversionException("'" + text + "' is not a percentage such as 20");
            }
            return Double.valueOf(text.strip().replace("%", ""));
        }
    }
}
