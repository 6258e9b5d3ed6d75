package dev.sledlens.overlay;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SiteKind;
import dev.sledlens.program.Instance;
import dev.sledlens.program.Program;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import dev.sledlens.workspace.LoadedBinary;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Marks the lines that hold exit, tail and event sleds. */
final class Hints {
    private Hints() {}

    static List<Hint> of(FileView view, Progress progress) {
        Map<Integer, Map<SiteKind, Integer>> counts = new TreeMap<>();
        for (LoadedBinary binary : view.snapshot().binaries()) {
            // Binaries that share a source mostly agree. Their sum would be true of none, so the largest is shown.
            countIn(binary, view, progress)
                    .forEach((line, own) ->
                            own.forEach((kind, count) -> onLine(counts, line).merge(kind, count, Math::max)));
        }
        List<Hint> hints = new ArrayList<>();
        counts.forEach((line, kinds) -> {
            List<String> labels = new ArrayList<>();
            kinds.forEach((kind, count) -> labels.add(kind.label() + (count > 1 ? " ×" + count : "")));
            hints.add(new Hint(line, view.text().line(line).length(), String.join(Words.DOT, labels)));
        });
        return hints;
    }

    private static Map<Integer, Map<SiteKind, Integer>> countIn(LoadedBinary binary, FileView view, Progress progress) {
        List<FunctionMark> marks = new ArrayList<>();
        List<Instance> instances = new ArrayList<>();
        for (FunctionMark mark : view.functions()) {
            if (mark.binary().build() == binary.build() && binary.settings().inlayHints()) {
                marks.add(mark);
                instances.addAll(mark.sites().instances());
            }
        }
        Program program = binary.program();
        program.sources().findSledLines(instances, progress);
        Map<Integer, Map<SiteKind, Integer>> counts = new TreeMap<>();
        for (FunctionMark mark : marks) {
            for (Instance instance : mark.sites().instances()) {
                for (SledRow sled : SledRow.of(mark, instance)) {
                    if (!sled.kind().isEntry()
                            && sled.line() >= 0
                            && sled.line() < view.text().lineCount()) {
                        onLine(counts, sled.line()).merge(sled.kind(), 1, Integer::sum);
                    }
                }
            }
        }
        return counts;
    }

    private static Map<SiteKind, Integer> onLine(Map<Integer, Map<SiteKind, Integer>> counts, int line) {
        return counts.computeIfAbsent(line, unused -> new EnumMap<>(SiteKind.class));
    }
}
