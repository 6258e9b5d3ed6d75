package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.sledlens.bytes.Progress;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a log says of each function, and of the stacks they form. It does not change, and any thread may use it. */
public final class Profile {
    private final List<FunctionProfile> functions;
    private final IntObjectHashMap<FunctionProfile> byId;
    private final CallTree tree;
    private final List<ThreadCalls> threads;
    private final long records;
    private final Set<Loss> lossesOfAbsentFunctions;
    private final List<String> warnings;
    private final List<String> notes;
    private final @Nullable Replay replay;

    /** Reads a profile's log again. */
    interface Replay {
        Profile ofThread(int threadId, Progress progress);

        void forEachCall(Consumer<TimedCall> listener, Progress progress);
    }

    public Profile(
            List<FunctionProfile> functions,
            CallTree tree,
            List<ThreadCalls> threads,
            long records,
            Set<Loss> lossesOfAbsentFunctions) {
        this.functions = functions.stream()
                .sorted(Comparator.comparingInt(FunctionProfile::id))
                .toList();
        this.byId = new IntObjectHashMap<>(functions.size());
        functions.forEach(function -> byId.put(function.id(), function));
        this.tree = tree;
        this.threads = threads;
        this.records = records;
        this.lossesOfAbsentFunctions = lossesOfAbsentFunctions;
        this.warnings = List.of();
        this.notes = List.of();
        this.replay = null;
    }

    private Profile(Profile figures, List<String> warnings, List<String> notes, @Nullable Replay replay) {
        this.functions = figures.functions;
        this.byId = figures.byId;
        this.tree = figures.tree;
        this.threads = figures.threads;
        this.records = figures.records;
        this.lossesOfAbsentFunctions = figures.lossesOfAbsentFunctions;
        this.warnings = warnings;
        this.notes = notes;
        this.replay = replay;
    }

    public Profile withWarnings(List<String> lines, List<String> notesAmongThem) {
        return new Profile(this, lines, notesAmongThem, replay);
    }

    Profile withReplay(Replay log) {
        return new Profile(this, warnings, notes, log);
    }

    /** The functions that have a record, in ascending order. In an XRay log these are packed IDs. */
    public int[] ids() {
        return functions.stream().mapToInt(FunctionProfile::id).toArray();
    }

    /** In the order of their IDs. */
    public List<FunctionProfile> functions() {
        return functions;
    }

    /** Null for a function without records. */
    public @Nullable FunctionProfile function(int id) {
        return byId.get(id);
    }

    /** Null for a function without records. One whose records could not be paired has a count of 0. */
    public @Nullable CallStats calls(int id) {
        FunctionProfile function = byId.get(id);
        return function == null ? null : function.stats();
    }

    /** Several functions as one, such as a template's instances. Null if none has records. */
    public @Nullable FunctionProfile merged(int... ids) {
        if (ids.length == 1) {
            return function(ids[0]);
        }
        List<FunctionProfile> parts = Arrays.stream(ids)
                .distinct()
                .mapToObj(byId::get)
                .filter(Objects::nonNull)
                .toList();
        return parts.isEmpty() ? null : parts.size() == 1 ? parts.get(0) : FunctionMerger.merge(parts, tree);
    }

    /** Whether the log names its functions. Its IDs then mean nothing outside this profile. */
    public boolean hasNames() {
        return !functions.isEmpty() && functions.get(0).name() != null;
    }

    public CallTree tree() {
        return tree;
    }

    /** The sum of all self time. */
    public double tracedSeconds() {
        return tree.total(CallTree.ROOT);
    }

    /** The part of {@link #tracedSeconds} that some self time is. */
    public double shareOf(double seconds) {
        return tracedSeconds() > 0 ? seconds / tracedSeconds() : 0;
    }

    /** The one with the most time first. */
    public List<ThreadCalls> threads() {
        return threads;
    }

    /** Entries, exits and events. A logged argument is part of its entry. */
    public long records() {
        return records;
    }

    /** Entries without an exit, and exits without an entry. */
    public long unpaired() {
        return functions.stream()
                .mapToLong(function -> function.stats().unpaired())
                .sum();
    }

    /** All that the log lacks. */
    public Set<Loss> losses() {
        Set<Loss> losses = EnumSet.noneOf(Loss.class);
        losses.addAll(lossesOfAbsentFunctions);
        functions.forEach(function -> losses.addAll(function.stats().losses()));
        return losses;
    }

    /** Why a function without records may have been called all the same. */
    public Set<Loss> lossesOfAbsentFunctions() {
        return lossesOfAbsentFunctions;
    }

    /** One line each, starting with the file's name. */
    public List<String> warnings() {
        return warnings;
    }

    /** Whether one of the {@link #warnings} is about an ordinary way to end a program, and so not worth a pop-up. */
    public boolean isNote(String warning) {
        return notes.contains(warning);
    }

    /** Whether there is a log to read again, for {@link #ofThread} and {@link #forEachCall}. */
    public boolean canReplay() {
        return replay != null;
    }

    /** Reads the log again, for one thread's calls alone. */
    public Profile ofThread(int threadId, Progress progress) {
        return Objects.requireNonNull(replay).ofThread(threadId, progress).withWarnings(warnings, notes);
    }

    /** Reads the log again, and gives each call as it ends: callees before their caller. */
    public void forEachCall(Consumer<TimedCall> listener, Progress progress) {
        Objects.requireNonNull(replay).forEachCall(listener, progress);
    }
}
