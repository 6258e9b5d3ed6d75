package dev.sledlens.attribution;

import dev.sledlens.builds.Build;
import dev.sledlens.functions.SymbolNames;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteKind;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.RecordKind;
import dev.sledlens.profile.ThreadCalls;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a log's records say against a build. Each answer is a clause that follows the log's name, or null. */
final class SledEvidence {
    private static final byte[] MAIN = "main".getBytes(StandardCharsets.UTF_8);

    private SledEvidence() {}

    /** Why the build's sleds cannot have written the records of one object. */
    static @Nullable String contradiction(Profile profile, int object, Build build, String name) {
        InstrumentedFunctions table = build.program().table();
        List<FunctionProfile> functions = profile.functions().stream()
                .filter(function -> PackedId.of(function.id()).object() == object)
                .toList();
        int largest = functions.stream().mapToInt(SledEvidence::idOf).max().orElse(0);
        if (largest > 0 && table.functionWithId(largest) < 0) {
            return "holds IDs that " + name + " lacks, such as #" + largest;
        }
        for (FunctionProfile function : functions) {
            int index = table.functionWithId(idOf(function));
            List<Site> sleds = index < 0 ? List.of() : table.sites(index);
            for (RecordKind kind : RecordKind.values()) {
                if (function.kinds().contains(kind) && !anyCanWrite(sleds, kind)) {
                    return "has " + describe(kind) + " of #" + idOf(function) + ", for which " + name + " has no sled";
                }
            }
        }
        return null;
    }

    private static boolean anyCanWrite(List<Site> sleds, RecordKind record) {
        for (Site sled : sleds) {
            if (canWrite(sled.kind(), record)) {
                return true;
            }
        }
        return false;
    }

    private static boolean canWrite(SiteKind sled, RecordKind record) {
        return switch (record) {
            case ENTRY -> sled.isEntry();
            case ENTRY_WITH_ARGUMENT -> sled == SiteKind.LOG_ARGS_ENTRY;
            // Some runtimes log a tail call as a plain exit.
            case EXIT -> sled == SiteKind.EXIT || sled == SiteKind.TAIL;
            case TAIL_EXIT -> sled == SiteKind.TAIL;
        };
    }

    private static String describe(RecordKind kind) {
        return switch (kind) {
            case ENTRY -> "an entry";
            case ENTRY_WITH_ARGUMENT -> "a logged argument";
            case EXIT -> "an exit";
            case TAIL_EXIT -> "a tail call";
        };
    }

    /** Whether a call without a traced caller is one of this program's {@code main}. */
    static boolean beginsInMain(Profile profile, Build build) {
        return mainAmong(outermost(profile, build), build).isPresent();
    }

    /** Why the log does not look like a run of this program, whose {@code main} would be its outermost call. */
    static @Nullable String misplacedMain(Profile profile, Build build, String name) {
        InstrumentedFunctions table = build.program().table();
        OptionalInt main = mainOf(profile, build);
        if (main.isEmpty()) {
            return null;
        }
        FunctionProfile calls = profile.function(table.tracedId(main.getAsInt()));
        if (calls == null) {
            return hasFirstThread(profile) && !TracingSwitch.isUsedBy(build.program())
                    ? "has no call of main, which has sleds in " + name
                    : null;
        }
        boolean isCalledByOthers = calls.callers().stream().anyMatch(caller -> caller.function() != calls.id());
        long processes = calls.threads().stream()
                .map(thread -> thread.process())
                .distinct()
                .count();
        return (isCalledByOthers && calls.outermostCalls() == 0)
                        || calls.threads().size() > processes
                ? "has other calls around what would be the main of " + name
                : null;
    }

    /** Whether the program's first thread ran with tracing on, and yet wrote nothing, as when the program was killed. */
    static boolean lacksFirstThread(Profile profile, Build build) {
        // Old versions of the log have no process IDs.
        return profile.threads().stream().anyMatch(thread -> thread.process() != 0)
                && !hasFirstThread(profile)
                && mainOf(profile, build).stream()
                        .anyMatch(
                                main -> profile.function(build.program().table().tracedId(main)) == null)
                && !TracingSwitch.isUsedBy(build.program());
    }

    /** The time of the first thread, in a program of one process whose {@code main} returned. */
    static OptionalDouble secondsOfWholeRun(Profile profile, Build build) {
        boolean returned = mainAmong(outermost(profile, build), build).stream()
                .mapToObj(main -> profile.calls(build.program().table().tracedId(main)))
                .anyMatch(calls -> calls != null && calls.count() == 1 && calls.unpaired() == 0);
        List<ThreadCalls> first = profile.threads().stream()
                .filter(thread -> thread.thread() == thread.process())
                .toList();
        return returned && first.size() == 1 ? OptionalDouble.of(first.get(0).totalSeconds()) : OptionalDouble.empty();
    }

    private static boolean hasFirstThread(Profile profile) {
        return profile.threads().stream().anyMatch(thread -> thread.thread() == thread.process());
    }

    /** Where all is well, it is found among a few functions. */
    private static OptionalInt mainOf(Profile profile, Build build) {
        IntStream all = IntStream.range(0, build.program().table().functionCount());
        return mainAmong(IntStream.concat(outermost(profile, build), all), build);
    }

    private static IntStream outermost(Profile profile, Build build) {
        return profile.functions().stream()
                .filter(function -> function.outermostCalls() > 0)
                .mapToInt(function -> build.program().table().functionWithId(function.id()))
                .filter(function -> function >= 0);
    }

    private static OptionalInt mainAmong(IntStream functions, Build build) {
        SymbolNames symbols = build.catalog().names().reader();
        return functions
                .filter(function -> Arrays.equals(symbols.of(function), MAIN))
                .findFirst();
    }

    private static int idOf(FunctionProfile function) {
        return PackedId.of(function.id()).function();
    }
}
