package dev.sledlens.attribution;

import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.Build;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Profile;
import dev.sledlens.view.Cost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a log says of the functions of one binary. */
public final class BinaryTrace {

    static final int NO_OBJECT = -1;

    private final Build build;
    private final int object;

    private final Profile trace;
    private final Cost.Age age;

    /** For each function its ID in the build that wrote the log, or 0; null while that build is this one. */
    private final int @Nullable [] idsInLog;

    BinaryTrace(Profile trace, Build build, int object, Cost.Age age, int @Nullable [] idsInLog) {
        this.trace = trace;
        this.build = build;
        this.object = object;
        this.age = age;
        this.idsInLog = idsInLog;
    }

    BinaryTrace with(Profile longer) {
        return new BinaryTrace(longer, build, object, age, idsInLog);
    }

    boolean isOf(Build other) {
        return other.isSameCodeAs(build);
    }

    /** For the build that follows. Null if its functions cannot be matched with these. */
    @Nullable
    BinaryTrace carriedTo(Build next) {
        if (isOf(next)) {
            return new BinaryTrace(trace, next, object, age, idsInLog);
        }
        BuildChanges changes = next.changes();
        if (changes == null) {
            return null;
        }
        int[] ids = new int[next.program().table().functionCount()];
        for (int function = 0; function < ids.length; function++) {
            int old = changes.oldFunction(function);
            ids[function] = old < 0 ? 0 : idInLog(old);
        }
        return new BinaryTrace(trace, next, object, age == Cost.Age.CURRENT ? Cost.Age.REBUILT : age, ids);
    }

    Cost.Age age() {
        return age;
    }

    /** That of some functions together. */
    public Cost cost(int... functions) {
        return costOf(calls(functions));
    }

    /** That of the calls under this function's ID alone. */
    public Cost ownCost(int function) {
        return costOf(ownCalls(function));
    }

    private Cost costOf(@Nullable CallStats calls) {
        return new Cost(calls, age, object == NO_OBJECT ? null : object);
    }

    private @Nullable CallStats calls(int... functions) {
        InstrumentedFunctions table = build.program().table();
        List<CallStats> parts = new ArrayList<>();
        for (int function : functions) {
            // Functions that the linker folded share their code, and the log has it under any of their IDs.
            for (int same : table.functionsAt(table.functionAddress(function))) {
                CallStats calls = ownCalls(same);
                if (calls != null && !parts.contains(calls)) {
                    parts.add(calls);
                }
            }
        }
        return parts.isEmpty() ? null : parts.size() == 1 ? parts.get(0) : CallStats.merge(parts);
    }

    /** Those under this function's ID alone. */
    public @Nullable CallStats ownCalls(int function) {
        int id = idInLog(function);
        return id == 0 || object == NO_OBJECT ? null : trace.calls(new PackedId(object, id).value());
    }

    private int idInLog(int function) {
        return idsInLog != null ? idsInLog[function] : build.program().table().id(function);
    }
}
