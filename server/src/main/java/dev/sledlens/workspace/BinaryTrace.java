package dev.sledlens.workspace;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Profile;
import dev.sledlens.program.Changes;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a log says of the functions of one binary. */
public final class BinaryTrace {
    /** How far the log can be trusted to be of this build. */
    public enum Age {
        CURRENT,
        /** The binary was rebuilt after the log was loaded. Numbers have followed their functions by name. */
        REBUILT,
        /** The log was already older than the binary, so its IDs may be those of other functions. */
        OLDER
    }

    static final int NO_OBJECT = -1;

    private final Build build;
    private final int object;

    private final Profile trace;
    private final Age age;

    /** For each function its ID in the build that wrote the log, or 0; null while that build is this one. */
    private final int @Nullable [] idsInLog;

    BinaryTrace(Profile trace, Build build, int object, Age age, int @Nullable [] idsInLog) {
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
        Changes changes = next.changes();
        if (changes == null) {
            return null;
        }
        int[] ids = new int[next.program().table().functionCount()];
        for (int function = 0; function < ids.length; function++) {
            int old = changes.oldFunction(function);
            ids[function] = old < 0 ? 0 : idInLog(old);
        }
        return new BinaryTrace(trace, next, object, age == Age.CURRENT ? Age.REBUILT : age, ids);
    }

    /** The binary's number in the log, if it has calls there. */
    public @Nullable Integer object() {
        return object == NO_OBJECT ? null : object;
    }

    public Age age() {
        return age;
    }

    /** The calls of some functions together; null if the log has no record of any. */
    public @Nullable CallStats calls(int... functions) {
        SledTable table = build.program().table();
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
