package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.functions.FunctionNames;
import dev.sledlens.functions.FunctionPattern;
import dev.sledlens.model.Cause;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.view.NamedFunction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Which functions of one line are instrumented, given what several mechanisms or binaries have there. */
final class LineVerdict {
    private final Map<String, NamedFunction> byName = new LinkedHashMap<>();

    /** Sites from any count. Where none has sites, the first gives the reason. */
    void add(List<NamedFunction> functions) {
        for (NamedFunction each : functions) {
            byName.merge(
                    each.function().identity().linkageName(),
                    each,
                    (first, later) -> hasSites(later) && !hasSites(first) ? later : first);
        }
    }

    /** As in a lens, a dropped instance does not count beside one that has sites. */
    List<NamedFunction> matching(FunctionPattern pattern) {
        List<NamedFunction> found = new ArrayList<>(byName.values());
        found.removeIf(
                each -> !pattern.matches(Objects.requireNonNullElse(each.name().symbol(), "")));
        // The definition that overrides a weak one is checked on its own line.
        found.removeIf(each -> each.function().instrumentation() instanceof Instrumentation.Absent absent
                && absent.cause() == Cause.OVERRIDDEN);
        if (found.stream().anyMatch(LineVerdict::hasSites)) {
            found.removeIf(each -> each.function().instrumentation() instanceof Instrumentation.Absent absent
                    && absent.cause().fate() == Cause.Fate.DROPPED);
        }
        return found;
    }

    static boolean hasSites(NamedFunction named) {
        return named.function().instrumentation() instanceof Instrumentation.Present;
    }

    static List<NamedFunction> named(LoadedBinary binary, LineFunctions line) {
        FunctionNames names = binary.build().catalog(line.mechanism()).names();
        return Stream.<CompiledFunction<?>>concat(line.instrumented().stream(), line.uninstrumented().stream())
                .map(function -> new NamedFunction(names.of(function), function))
                .toList();
    }
}
