package dev.sledlens.program;

import dev.sledlens.bytes.IntList;
import dev.sledlens.bytes.LongIntMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds each function of one build in another: by name, and static functions of one name by their files. */
final class Matching {
    static final int NONE = -1;

    private static final byte[] THIN_LTO_SUFFIX = {'.', 'l', 'l', 'v', 'm', '.'};
    /** Of more functions than this with one name, only those in the same file or in the same order are paired. */
    private static final int MAX_COMPARED = 512;

    private final Roster before;
    private final Roster after;
    private final int[] oldOfNew;
    private final boolean[] taken;

    private Matching(Roster before, Roster after) {
        this.before = before;
        this.after = after;
        oldOfNew = new int[after.size()];
        Arrays.fill(oldOfNew, NONE);
        taken = new boolean[before.size()];
    }

    /** For each function of the later build, its index in the earlier one. */
    static int[] between(Roster before, Roster after) {
        boolean alike = before.mangled == after.mangled;
        Matching matching = new Matching(alike ? before : before.demangled(), alike ? after : after.demangled());
        Groups old = new Groups(matching.before);
        Groups now = new Groups(matching.after);
        for (int function = 0; function < after.size(); function++) {
            long hash = now.hashes[function];
            if (now.first.get(hash) == function && old.first.get(hash) != LongIntMap.ABSENT) {
                matching.pair(old.members(hash), now.members(hash));
            }
        }
        return matching.oldOfNew;
    }

    private void pair(int[] old, int[] now) {
        // Most groups are unchanged, and need no search.
        for (int i = 0; i < Math.min(old.length, now.length); i++) {
            String file = after.file(now[i]);
            if (file != null && file.equals(before.file(old[i]))) {
                take(old[i], now[i]);
            }
        }
        if (Math.max(old.length, now.length) <= MAX_COMPARED) {
            pairByFile(old, now);
        }
        int next = 0;
        for (int function : now) {
            while (next < old.length && taken[old[next]]) {
                next++;
            }
            boolean free = oldOfNew[function] == NONE && next < old.length;
            if (free
                    && (before.file(old[next]) == null
                            || after.file(function) == null
                            || isInline(function, old, now))) {
                take(old[next], function);
            }
        }
    }

    /** A hidden inline function is local too, and belongs to whichever unit the linker met first. */
    private boolean isInline(int function, int[] old, int[] now) {
        String name = String.valueOf(after.functionName(function).symbol());
        boolean internal = !name.startsWith("_Z") || name.startsWith("_ZL") || name.contains("_GLOBAL__N");
        return old.length == 1 && now.length == 1 && !internal;
    }

    /** The builds may be from different checkouts, so the longest common end of the paths decides. */
    private void pairByFile(int[] old, int[] now) {
        for (int function : now) {
            int best = NONE;
            int bestLength = 0;
            for (int i = 0; i < old.length && oldOfNew[function] == NONE; i++) {
                int length = taken[old[i]] ? 0 : commonEnd(before.file(old[i]), after.file(function));
                if (length > bestLength && !hasCloser(old[i], now, length)) {
                    best = old[i];
                    bestLength = length;
                }
            }
            if (best != NONE) {
                take(best, function);
            }
        }
    }

    private boolean hasCloser(int old, int[] now, int length) {
        for (int function : now) {
            if (oldOfNew[function] == NONE && commonEnd(before.file(old), after.file(function)) > length) {
                return true;
            }
        }
        return false;
    }

    private static int commonEnd(@Nullable String first, @Nullable String second) {
        return first == null || second == null ? 0 : PathParts.commonEnd(PathParts.of(first), PathParts.of(second));
    }

    private void take(int old, int function) {
        oldOfNew[function] = old;
        taken[old] = true;
    }

    /** The functions of a roster by a hash of their names. */
    private static final class Groups {
        final long[] hashes;
        final LongIntMap first = new LongIntMap();
        private final int[] next;

        Groups(Roster roster) {
            hashes = new long[roster.size()];
            next = new int[hashes.length];
            for (int function = hashes.length - 1; function >= 0; function--) {
                hashes[function] = hash(roster.page(function), roster.start(function), roster.length(function));
                next[function] = first.get(hashes[function]);
                first.put(hashes[function], function);
            }
        }

        int[] members(long hash) {
            IntList members = new IntList();
            for (int function = first.get(hash); function != LongIntMap.ABSENT; function = next[function]) {
                members.add(function);
            }
            return members.toArray();
        }

        /** ThinLTO ends a static function's name in a hash of its unit, which changes with every edit. */
        private static long hash(byte[] page, int start, int length) {
            long hash = 0;
            for (int at = start, end = start + length; at < end; at++) {
                if (page[at] == '.' && Arrays.equals(page, at, Math.min(at + 6, end), THIN_LTO_SUFFIX, 0, 6)) {
                    break;
                }
                hash = (hash ^ page[at]) * 0x100_0000_01b3L + 1;
            }
            return hash;
        }
    }
}
