package dev.sledlens.builddiff;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.sourcemap.PathParts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds each function of one build in another: by name, and static functions of one name by their files. */
public final class FunctionMatcher {
    static final int NONE = -1;

    private static final byte[] THIN_LTO_SUFFIX = {'.', 'l', 'l', 'v', 'm', '.'};
    /** Of more functions than this with one name, only those of the same file and rank are paired by file. */
    private static final int MAX_COMPARED = 512;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Namesakes(int[] old, int[] now) {}

    private final FunctionNameIndex before;
    private final FunctionNameIndex after;
    private final int[] oldOfNew;
    private final boolean[] taken;

    private FunctionMatcher(FunctionNameIndex before, FunctionNameIndex after) {
        this.before = before;
        this.after = after;
        oldOfNew = new int[after.size()];
        Arrays.fill(oldOfNew, NONE);
        taken = new boolean[before.size()];
    }

    /** For each function of the later build, its index in the earlier one. */
    public static int[] between(FunctionNameIndex before, FunctionNameIndex after) {
        boolean alike = before.isMangled() == after.isMangled();
        FunctionMatcher matcher =
                new FunctionMatcher(alike ? before : before.demangled(), alike ? after : after.demangled());
        Groups old = new Groups(matcher.before);
        Groups now = new Groups(matcher.after);
        List<Namesakes> open = new ArrayList<>();
        for (int function = 0; function < after.size(); function++) {
            long hash = now.hashes[function];
            if (now.first.getOrDefault(hash, -1) == function && old.first.getOrDefault(hash, -1) != -1) {
                Namesakes group = new Namesakes(old.members(hash), now.members(hash));
                if (!matcher.pairSurely(group.old(), group.now())) {
                    open.add(group);
                }
            }
        }
        if (!open.isEmpty()) {
            matcher.pairByPosition(open);
        }
        RenamedFunctions.find(
                        matcher.before,
                        lost -> !matcher.taken[lost],
                        matcher.after,
                        gained -> matcher.oldOfNew[gained] == NONE)
                .forEach(matcher::pairRenamed);
        return matcher.oldOfNew;
    }

    /** Pairs a group anew. A name that stayed may now be another lambda's, so equal code counts for more than it does. */
    private void pairRenamed(RenamedFunctions.Group group) {
        for (int function : group.now()) {
            if (group.old().contains(oldOfNew[function])) {
                taken[oldOfNew[function]] = false;
                oldOfNew[function] = NONE;
            }
        }
        BiPredicate<Integer, Integer> sameName = (old, now) -> Arrays.equals(before.name(old), after.name(now));
        BiPredicate<Integer, Integer> sameCode = (old, now) -> before.layout(old) == after.layout(now);
        BiPredicate<Integer, Integer> any = (old, now) -> true;
        for (BiPredicate<Integer, Integer> fits : List.of(sameName.and(sameCode), sameCode, sameName, any)) {
            for (int function : group.now()) {
                for (int old : group.old()) {
                    if (oldOfNew[function] == NONE
                            && !taken[old]
                            && fits.test(old, function)
                            && mayShareUnit(old, function)) {
                        take(old, function);
                    }
                }
            }
        }
    }

    private boolean mayShareUnit(int old, int function) {
        int length = commonEnd(before.file(old), after.file(function));
        return lacksFile(old, function) || (length > 0 && !isOfOtherUnit(old, function, length));
    }

    /** Returns whether all of the later build's are paired now. */
    private boolean pairSurely(int[] old, int[] now) {
        if (old.length == 1 && now.length == 1 && (lacksFile(old[0], now[0]) || isInline(now[0]))) {
            take(old[0], now[0]);
        }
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
        for (int function : now) {
            if (oldOfNew[function] == NONE) {
                return false;
            }
        }
        return true;
    }

    private boolean lacksFile(int old, int function) {
        return before.file(old) == null || after.file(function) == null;
    }

    /** A hidden inline function is local too, and belongs to whichever unit the linker met first. */
    private boolean isInline(int function) {
        return LinkageNames.isSharedByUnits(new String(after.name(function), UTF_8));
    }

    /**
     * A map names no files. But a unit's functions stay together in the table, so namesakes are told apart by the paired
     * function before them, else by the one after them, else by their order.
     */
    private void pairByPosition(List<Namesakes> groups) {
        IntUnaryOperator ifTaken = old -> taken[old] ? old : NONE;
        int[] oldBefore = neighbours(taken.length, ifTaken, true);
        int[] oldAfter = neighbours(taken.length, ifTaken, false);
        int[] nowBefore = neighbours(oldOfNew.length, function -> oldOfNew[function], true);
        int[] nowAfter = neighbours(oldOfNew.length, function -> oldOfNew[function], false);
        for (Namesakes group : groups) {
            pairAlike(group, old -> oldBefore[old], function -> nowBefore[function]);
            pairAlike(group, old -> oldAfter[old], function -> nowAfter[function]);
            pairAlike(group, old -> 0, function -> 0);
        }
    }

    /** For each function the nearest paired one on one side, as an index in the earlier build. */
    private static int[] neighbours(int count, IntUnaryOperator paired, boolean preceding) {
        int[] neighbours = new int[count];
        int nearest = NONE;
        for (int i = 0; i < count; i++) {
            int function = preceding ? i : count - 1 - i;
            neighbours[function] = nearest;
            nearest = paired.applyAsInt(function) == NONE ? nearest : paired.applyAsInt(function);
        }
        return neighbours;
    }

    private void pairAlike(Namesakes group, IntUnaryOperator oldKey, IntUnaryOperator nowKey) {
        Map<Integer, Queue<Integer>> waiting = new HashMap<>();
        for (int old : group.old()) {
            if (!taken[old]) {
                waiting.computeIfAbsent(oldKey.applyAsInt(old), key -> new ArrayDeque<>())
                        .add(old);
            }
        }
        for (int function : group.now()) {
            Queue<Integer> alike = oldOfNew[function] == NONE ? waiting.get(nowKey.applyAsInt(function)) : null;
            if (alike != null && !alike.isEmpty() && lacksFile(alike.element(), function)) {
                take(alike.remove(), function);
            }
        }
    }

    /** The builds may be from different checkouts, so the longest common end of the paths decides. */
    private void pairByFile(int[] old, int[] now) {
        for (int function : now) {
            int best = NONE;
            int bestLength = 0;
            for (int i = 0; i < old.length && oldOfNew[function] == NONE; i++) {
                int length = taken[old[i]] ? 0 : commonEnd(before.file(old[i]), after.file(function));
                if (length > bestLength
                        && !hasCloser(old[i], now, length)
                        && !isOfOtherUnit(old[i], function, length)) {
                    best = old[i];
                    bestLength = length;
                }
            }
            if (best != NONE) {
                take(best, function);
            }
        }
    }

    /** a/util.c is not b/util.c of another checkout if either build has both, whatever functions they have. */
    private boolean isOfOtherUnit(int old, int function, int length) {
        return after.unitsNamedLike(before.file(old)).stream()
                        .anyMatch(unit -> commonEnd(unit, before.file(old)) > length)
                || before.unitsNamedLike(after.file(function)).stream()
                        .anyMatch(unit -> commonEnd(unit, after.file(function)) > length);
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

    /** The functions of a build by a hash of their names. */
    private static final class Groups {
        final long[] hashes;
        final LongIntHashMap first;
        private final int[] next;

        Groups(FunctionNameIndex build) {
            first = new LongIntHashMap(build.size());
            hashes = new long[build.size()];
            next = new int[hashes.length];
            for (int function = hashes.length - 1; function >= 0; function--) {
                hashes[function] = hash(build.name(function));
                next[function] = first.getOrDefault(hashes[function], -1);
                first.put(hashes[function], function);
            }
        }

        int[] members(long hash) {
            IntArrayList members = new IntArrayList();
            for (int function = first.getOrDefault(hash, -1); function != -1; function = next[function]) {
                members.add(function);
            }
            return members.toArray();
        }

        /** ThinLTO ends a static function's name in a hash of its unit, which changes with every edit. */
        private static long hash(byte[] name) {
            long hash = 0;
            for (int at = 0; at < name.length; at++) {
                if (name[at] == '.' && Arrays.equals(name, at, Math.min(at + 6, name.length), THIN_LTO_SUFFIX, 0, 6)) {
                    break;
                }
                hash = (hash ^ name[at]) * 0x100_0000_01b3L + 1;
            }
            return hash;
        }
    }
}
