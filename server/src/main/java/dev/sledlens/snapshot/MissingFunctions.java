package dev.sledlens.snapshot;

import dev.sledlens.functions.FunctionPattern;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.program.Mechanisms;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.view.FileView;
import dev.sledlens.view.MissingFunction;
import dev.sledlens.view.NamedFunction;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds the required functions of one text that no loaded binary instruments. */
final class MissingFunctions {
    private MissingFunctions() {}

    static List<MissingFunction> in(FileView view, Snapshot snapshot) {
        Map<Integer, List<PlacedFunctions>> byLine = view.functions().stream()
                .filter(placed -> Mechanisms.isCompiledIn(placed.compiled().mechanism()))
                .collect(Collectors.groupingBy(PlacedFunctions::line, TreeMap::new, Collectors.toList()));
        Map<List<String>, List<FunctionPattern>> patterns = new HashMap<>();
        List<MissingFunction> missing = new ArrayList<>();
        for (List<PlacedFunctions> line : byLine.values()) {
            List<FunctionPattern> required = patterns.computeIfAbsent(
                    snapshot.binary(line.get(0).binary()).settings().required(),
                    texts -> texts.stream().map(FunctionPattern::new).toList());
            if (!required.isEmpty()
                    && line.stream()
                            .anyMatch(each -> !each.compiled().uninstrumented().isEmpty())) {
                firstOn(line, required, view, snapshot).ifPresent(missing::add);
            }
        }
        return missing;
    }

    private static Optional<MissingFunction> firstOn(
            List<PlacedFunctions> line, List<FunctionPattern> required, FileView view, Snapshot snapshot) {
        LineVerdict verdict = new LineVerdict();
        line.forEach(placed -> verdict.add(LineVerdict.named(snapshot.binary(placed.binary()), placed.compiled())));
        for (FunctionPattern pattern : required) {
            for (NamedFunction named : verdict.matching(pattern)) {
                if (named.function().instrumentation() instanceof Instrumentation.Absent absent) {
                    PlacedFunctions placed = line.stream()
                            .filter(each -> each.compiled().uninstrumented().contains(named.function()))
                            .findFirst()
                            .orElseThrow();
                    return Optional.of(new MissingFunction(nameSpan(placed, view), placed, named.name(), absent));
                }
            }
        }
        return Optional.empty();
    }

    private static SourceOutline.Span nameSpan(PlacedFunctions placed, FileView view) {
        SourceOutline.Span name = view.outline().name(placed.line(), placed.baseName());
        return name != null
                ? name
                : new SourceOutline.Span(
                        placed.line(), 0, view.text().line(placed.line()).length());
    }
}
