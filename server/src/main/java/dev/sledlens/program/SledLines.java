package dev.sledlens.program;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fills in the lines of instances' sleds. They need the line tables, which lenses do not. */
final class SledLines {
    private static final int MAX_CACHED_UNITS = 16;

    private SledLines() {}

    static void fill(Program program, List<Instance> instances, Progress progress) {
        Map<LinkedUnit, List<Instance>> byUnit = new LinkedHashMap<>();
        for (Instance instance : instances) {
            if (instance.sledLines == null) {
                byUnit.computeIfAbsent(instance.definition.unit(), unit -> new ArrayList<>())
                        .add(instance);
            }
        }
        List<List<Instance>> groups = new ArrayList<>(byUnit.values());
        Parallel.forEach(
                groups.size(), progress, i -> fillUnit(program, groups.get(i), groups.size() <= MAX_CACHED_UNITS));
    }

    private static void fillUnit(Program program, List<Instance> instances, boolean cached) {
        DebugInfo debug = program.debug();
        LinkedUnit unit = instances.get(0).definition.unit();
        SledLocator locator = new SledLocator(
                program.table(),
                cached ? debug.decoded(unit) : debug.decode(unit),
                cached ? debug.lines(unit) : debug.readLines(unit));
        int[][] lines = program.image.orElse(
                () -> {
                    int[][] found = new int[instances.size()][];
                    for (int i = 0; i < found.length; i++) {
                        found[i] = locator.lines(
                                instances.get(i).definition, instances.get(i).function());
                    }
                    return found;
                },
                new int[0][]);
        for (int i = 0; i < instances.size(); i++) {
            Instance instance = instances.get(i);
            instance.sledLines = i < lines.length ? lines[i] : new int[program.sleds(instance.function()).length];
        }
    }
}
