package dev.sledlens.functions;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteLine;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives functions' sites their lines, reading each unit once. */
final class SiteLines {
    private SiteLines() {}

    /** One list for each function. */
    static List<List<SiteLine>> of(
            List<CompiledFunction<Present>> functions, OpenBinary files, DebugInfo debug, Progress progress) {
        int[][] lines = new int[functions.size()][];
        Map<Integer, List<Integer>> byUnit = new HashMap<>();
        for (int i = 0; i < lines.length; i++) {
            DebugReference entry = functions.get(i).debugReference();
            if (entry != null) {
                byUnit.computeIfAbsent(entry.unit(), unit -> new ArrayList<>()).add(i);
            }
        }
        List<Map.Entry<Integer, List<Integer>>> groups = new ArrayList<>(byUnit.entrySet());
        Parallel.forEach(groups.size(), progress, group -> {
            LinkedUnit unit = debug.units().get(groups.get(group).getKey());
            SiteLocator locator =
                    new SiteLocator(files, unit, debug.decoded(unit, groups.size()), debug.lines(unit, groups.size()));
            for (int i : groups.get(group).getValue()) {
                CompiledFunction<Present> function = functions.get(i);
                lines[i] = locator.linesOf(
                        function.instrumentation().sites(),
                        Objects.requireNonNull(function.declaredAt()),
                        Objects.requireNonNull(function.debugReference()).subprogram());
            }
        });
        return files.checked(() -> IntStream.range(0, lines.length)
                .mapToObj(i -> of(functions.get(i), lines[i]))
                .toList());
    }

    /** An entry site stands on its function's line, whatever the line table says. */
    static List<SiteLine> of(CompiledFunction<Present> function, int @Nullable [] lines) {
        SourceLine declaredAt = function.declaredAt();
        List<Site> sites = function.instrumentation().sites();
        SiteLine[] located = new SiteLine[sites.size()];
        for (int i = 0; i < located.length; i++) {
            Site site = sites.get(i);
            int line = site.kind().isEntry() && declaredAt != null ? declaredAt.line() : lines == null ? 0 : lines[i];
            located[i] = new SiteLine(site.kind(), site.address(), line);
        }
        return List.of(located);
    }
}
