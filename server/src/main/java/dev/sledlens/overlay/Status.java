package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.count;

import dev.sledlens.profile.Profile;
import dev.sledlens.program.Changes;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.LoadedTrace;
import dev.sledlens.workspace.Problem;
import dev.sledlens.workspace.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
        @Nullable String selected) {

    /** One that is not active was passed over for another build, and not read. */
    public record Binary(String path, boolean active, int functions, int probes) {}

    public static Status of(Snapshot snapshot, boolean loading, boolean overlay) {
        List<Binary> binaries = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            Program program = binary.program();
            binaries.add(new Binary(
                    program.path().toString(),
                    true,
                    program.table().functionCount(),
                    program.probes().size()));
            describe(binary, lines);
        }
        for (Path other : snapshot.otherBuilds()) {
            binaries.add(new Binary(other.toString(), false, 0, 0));
            lines.add(other + ": not in use, since another build of it is newer, less stripped or selected");
        }
        LoadedBinary selected = snapshot.selected();
        if (selected != null && snapshot.binaries().size() > 1) {
            lines.add(selected.name() + " is selected: files that it shares with other binaries show it alone");
        }
        LoadedTrace trace = snapshot.trace();
        if (trace != null) {
            lines.add(describe(trace));
        }
        boolean failed = false;
        for (Problem problem : snapshot.problems()) {
            failed |= problem.level() == Problem.Level.FAILURE;
            problems.add(Escapes.plain(problem.text()));
            lines.add(problem.level().label() + ": " + problem.text());
        }
        if (lines.isEmpty()) {
            lines.add(loading ? "Loading." : "No binary found: open a folder, or a source file in one.");
        }
        lines.replaceAll(Escapes::plain);
        String state =
                loading ? "loading" : failed ? "failed" : snapshot.binaries().isEmpty() ? "empty" : "ready";
        return new Status(
                state,
                Escapes.plain(summary(selected == null ? snapshot.binaries() : List.of(selected), state)),
                String.join("\n", lines) + "\n",
                overlay,
                binaries,
                problems,
                trace == null ? null : trace.path().toString(),
                selected == null ? null : selected.program().path().toString());
    }

    private static String summary(List<LoadedBinary> binaries, String state) {
        if (binaries.isEmpty()) {
            return state.equals("empty") ? "no binary" : state.equals("failed") ? "load failed" : state;
        }
        long functions = 0;
        long probes = 0;
        for (LoadedBinary binary : binaries) {
            functions += binary.program().table().functionCount();
            probes += binary.program().probes().size();
        }
        return (binaries.size() == 1 ? binaries.get(0).name() : binaries.size() + " binaries")
                + (functions > 0 ? DOT + count(functions, "function") : "")
                + (probes > 0 ? DOT + count(probes, "probe site") : "");
    }

    private static void describe(LoadedBinary binary, List<String> lines) {
        Program program = binary.program();
        Integer object = binary.objectId();
        lines.add(program.path() + ": " + program.binary().architecture() + " "
                + program.binary().kind().name().toLowerCase(Locale.ROOT)
                + (object != null && object != 0 ? " " + object : "") + ", "
                + count(program.table().functionCount(), "function") + ", "
                + count(program.table().sledCount(), "sled") + ", "
                + count(program.probes().size(), "probe site"));
        for (Path file : program.stamps().keySet()) {
            if (!file.equals(program.path())) {
                lines.add((file.equals(program.source().map()) ? "  sleds from " : "  debug information from ") + file);
            }
        }
        if (program.binary().architectures().size() > 1) {
            lines.add(
                    "  one slice of " + String.join(", ", program.binary().architectures()) + "; set arch for another");
        }
        if (!program.isLinked()) {
            lines.add("  not linked, so it has no IDs or addresses yet");
        }
        Changes changes = binary.build().changesIfKnown();
        if (changes != null) {
            lines.add("  last rebuild: " + ChangeText.summary(changes));
        }
    }

    public static String describe(LoadedTrace loaded) {
        Profile trace = loaded.trace();
        return loaded.path() + ": trace, " + count(trace.records(), "record") + " of "
                + count(trace.ids().length, "function")
                + (trace.unpaired() > 0 ? ", " + trace.unpaired() + " unpaired" : "")
                + (loaded.isOutdated() ? "; stale, since it is from before the last rebuild" : "");
    }
}
