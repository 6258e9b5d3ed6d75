package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.count;

import dev.sledlens.profile.Profile;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import dev.sledlens.view.StatusView;
import dev.sledlens.view.StatusView.LoadedStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is loaded, and why anything is missing. The components are the keys of the protocol's Status. */
public record Status(
        String state,
        String summary,
        String text,
        boolean overlay,
        List<Binary> binaries,
        List<String> problems,
        @Nullable String trace,
        @Nullable String baseline,
        @Nullable String selected) {

    /** One that is not active was passed over for another build or is not needed yet, and was not read. */
    public record Binary(String path, boolean active, int functions, int probes) {}

    /** {@code wording} gives an entry of {@code problems}; in {@code text} each stays as it is. */
    public static Status of(StatusView view, boolean loading, boolean overlay, Function<Fault, String> wording) {
        List<Binary> binaries = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (LoadedStatus loaded : view.binaries()) {
            binaries.add(new Binary(loaded.binary().path().toString(), true, loaded.functions(), loaded.probes()));
            describe(loaded, lines);
        }
        for (Path other : view.otherBuilds()) {
            binaries.add(new Binary(other.toString(), false, 0, 0));
            lines.add(other + ": not in use, since another build of it is newer, less stripped or selected");
        }
        for (Path unopened : view.unopened()) {
            binaries.add(new Binary(unopened.toString(), false, 0, 0));
        }
        if (!view.unopened().isEmpty()) {
            lines.add(view.unopened().size() + " more binaries are opened when a file, a trace or a search needs them,"
                    + " as far as memory allows");
        }
        LoadedStatus selected = view.selected();
        if (selected != null && view.binaries().size() > 1) {
            lines.add(
                    selected.binary().name() + " is selected: files that it shares with other binaries show it alone");
        }
        if (view.trace() != null) {
            lines.add(describe(view.trace()));
        }
        if (view.baseline() != null) {
            lines.add(view.baseline() + ": baseline");
        }
        boolean failed = false;
        for (Problem problem : view.problems()) {
            failed |= problem.level() == Problem.Level.FAILURE;
            problems.add(Escapes.plain(wording.apply(problem.fault())));
            lines.add(problem.level().label() + ": " + problem.text());
        }
        if (lines.isEmpty()) {
            lines.add(loading ? "Loading." : "No binary found: open a folder, or a source file in one.");
        }
        lines.replaceAll(Escapes::plain);
        String state = loading ? "loading" : failed ? "failed" : view.binaries().isEmpty() ? "empty" : "ready";
        return new Status(
                state,
                Escapes.plain(summary(selected == null ? view.binaries() : List.of(selected), state))
                        + (selected == null && !view.unopened().isEmpty()
                                ? DOT + view.unopened().size() + " more not opened"
                                : ""),
                String.join("\n", lines) + "\n",
                overlay,
                binaries,
                problems,
                view.trace() == null ? null : view.trace().path().toString(),
                view.baseline() == null ? null : view.baseline().toString(),
                selected == null ? null : selected.binary().path().toString());
    }

    private static String summary(List<LoadedStatus> binaries, String state) {
        if (binaries.isEmpty()) {
            return state.equals("empty") ? "no binary" : state.equals("failed") ? "load failed" : state;
        }
        long functions = binaries.stream().mapToLong(LoadedStatus::functions).sum();
        long probes = binaries.stream().mapToLong(LoadedStatus::probes).sum();
        return (binaries.size() == 1 ? binaries.get(0).binary().name() : binaries.size() + " binaries")
                + (functions > 0 ? DOT + count(functions, "function") : "")
                + (probes > 0 ? DOT + count(probes, "probe site") : "");
    }

    private static void describe(LoadedStatus loaded, List<String> lines) {
        Integer object = loaded.binary().objectId();
        lines.add(loaded.binary().path() + ": " + loaded.architecture() + " " + loaded.kind()
                + (object != null && object != 0 ? " " + object : "")
                + ", " + count(loaded.functions(), "function")
                + ", "
                + count(loaded.sites(), MechanismWording.of(loaded.mechanism()).site())
                + ", " + count(loaded.probes(), "probe site"));
        loaded.debugFiles().forEach(file -> lines.add("  debug information from " + file));
        if (loaded.map() != null) {
            lines.add("  sleds from " + loaded.map());
        }
        if (loaded.slices().size() > 1) {
            lines.add("  one slice of " + String.join(", ", loaded.slices()) + "; set arch for another");
        }
        if (!loaded.binary().linked()) {
            lines.add("  not linked, so it has no IDs or addresses yet");
        }
        if (loaded.lastRebuild() != null) {
            lines.add("  last rebuild: " + ChangeText.summary(loaded.lastRebuild()));
        }
    }

    public static String describe(StatusView.TraceStatus trace) {
        Profile profile = trace.profile();
        return trace.path() + ": trace, " + count(profile.records(), "record") + " of "
                + count(profile.ids().length, "function")
                + (profile.unpaired() > 0 ? ", " + profile.unpaired() + " unpaired" : "")
                + (trace.outdated() ? "; stale, since it is from before the last rebuild or of another build" : "");
    }
}
