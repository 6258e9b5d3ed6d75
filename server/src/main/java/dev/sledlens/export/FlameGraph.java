package dev.sledlens.export;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.sledlens.demangle.ShortName;
import dev.sledlens.model.Doubt;
import dev.sledlens.overlay.DeltaText;
import dev.sledlens.profile.CallTree;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.FunctionDelta;
import dev.sledlens.view.Location;
import dev.sledlens.view.ProfileView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What flame-graph.js draws. The component names are the keys of its JSON. */
record FlameGraph(String title, List<String> notes, List<FrameLabel> functions, List<FlameFrame> frames) {
    /** Keeps the page small enough to load at once. Only the narrowest frames are left out. */
    static final int MAX_FRAMES = 30_000;

    record FrameLabel(
            String name,
            String shortName,
            List<String> remarks,
            @Nullable String change,
            @Nullable SourceLink location) {}

    /** Where a click in an editor's panel leads. The line counts from 0. */
    record SourceLink(String uri, int line) {}

    /** {@code parent} and {@code function} are indexes of the graph's lists. */
    record FlameFrame(int parent, int function, long nanoseconds, String figures) {}

    /** @param uris null for a page without links */
    static FlameGraph of(ProfileView view, @Nullable Function<Path, String> uris) {
        CallTree tree = view.profile().tree();
        List<FrameLabel> labels = new ArrayList<>(List.of(new FrameLabel("all", "all", List.of(), null, null)));
        double all = tree.total(CallTree.ROOT);
        List<FlameFrame> frames =
                new ArrayList<>(List.of(new FlameFrame(-1, 0, Nanoseconds.of(all), "total " + Words.duration(all))));
        IntIntHashMap labelOfFunction = new IntIntHashMap();
        int[] frameOfNode = new int[tree.size()];
        double widestLeftOut = widestLeftOut(tree);
        for (int node = CallTree.ROOT + 1; node < tree.size(); node++) {
            if (tree.total(node) <= widestLeftOut) {
                continue;
            }
            int function = tree.function(node);
            if (labelOfFunction.putIfAbsent(function, labels.size())) {
                labels.add(labelOf(view.function(function), view.changes().get(function), uris));
            }
            frameOfNode[node] = frames.size();
            frames.add(new FlameFrame(
                    frameOfNode[tree.parent(node)],
                    labelOfFunction.get(function),
                    Nanoseconds.of(tree.total(node)),
                    figuresOf(tree, node)));
        }
        List<String> notes = new ArrayList<>(ProfileNotes.of(view, true));
        if (frames.size() < tree.size()) {
            notes.add(Words.count(tree.size() - frames.size(), "stack") + " of at most " + Words.duration(widestLeftOut)
                    + " each are not drawn; their time is in their callers' frames");
        }
        return new FlameGraph(
                Escapes.plain(view.path().getFileName() + (view.thread() == null ? "" : ", thread " + view.thread())),
                notes.stream().map(Escapes::plain).toList(),
                labels,
                frames);
    }

    /** No node is wider than its parent, so leaving out all up to a width leaves a tree. */
    private static double widestLeftOut(CallTree tree) {
        if (tree.size() <= MAX_FRAMES) {
            return Double.NEGATIVE_INFINITY;
        }
        double[] totals = IntStream.range(0, tree.size())
                .mapToDouble(tree::total)
                .sorted()
                .toArray();
        return totals[totals.length - MAX_FRAMES - 1];
    }

    private static String figuresOf(CallTree tree, int node) {
        return String.join(
                Words.DOT,
                Words.count(tree.calls(node), "call"),
                "total " + Words.duration(tree.total(node)),
                "self " + Words.duration(tree.self(node)));
    }

    private static FrameLabel labelOf(
            CalledFunction function, @Nullable FunctionDelta delta, @Nullable Function<Path, String> uris) {
        List<String> remarks = new ArrayList<>(Doubt.words(function.doubts()));
        String change = delta == null ? null : delta.verdict().word();
        if (delta != null && delta.verdict() != FunctionDelta.Verdict.SAME) {
            remarks.add((change + " " + DeltaText.amount(delta)).strip());
        }
        String file = function.file();
        if (file != null) {
            remarks.add(Escapes.plain(file.substring(file.lastIndexOf('/') + 1)) + ":" + function.line());
        }
        String name = Escapes.plain(function.name());
        Location location = function.location();
        SourceLink link =
                uris == null || location == null ? null : new SourceLink(uris.apply(location.file()), location.line());
        return new FrameLabel(name, ShortName.of(name), remarks, change, link);
    }
}
