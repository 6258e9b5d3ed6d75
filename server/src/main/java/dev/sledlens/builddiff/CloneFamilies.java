package dev.sledlens.builddiff;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.sourcemap.PathParts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the compiler's clones out of a comparison. That {@code f} has become {@code f.isra.0}, or now has a
 * {@code f.part.0}, changes nothing: the function of the source has sites in both builds.
 */
final class CloneFamilies {
    private CloneFamilies() {}

    /** Of some functions that the other build lacks, one for each source function of which it has no clone either. */
    static IntArrayList withoutRelatives(IntArrayList unmatched, FunctionNameIndex build, FunctionNameIndex other) {
        Map<String, List<@Nullable String>> filesByName = new HashMap<>();
        for (int i = 0; i < unmatched.size(); i++) {
            filesByName.put(sourceName(build, unmatched.get(i)), new ArrayList<>());
        }
        for (int function = 0; function < other.size() && !unmatched.isEmpty(); function++) {
            List<@Nullable String> files = filesByName.get(sourceName(other, function));
            if (files != null) {
                files.add(other.file(function));
            }
        }
        IntArrayList kept = new IntArrayList();
        for (int i = 0; i < unmatched.size(); i++) {
            int function = unmatched.get(i);
            List<@Nullable String> files = Objects.requireNonNull(filesByName.get(sourceName(build, function)));
            String own = build.file(function);
            if (files.stream().noneMatch(file -> mayBeOneFile(own, file, build))) {
                kept.add(function);
                files.add(own);
            }
        }
        return kept;
    }

    private static String sourceName(FunctionNameIndex build, int function) {
        return LinkageNames.canonical(new String(build.name(function), UTF_8));
    }

    /** A global function has no file, though its clones do. The builds may be from different checkouts. */
    private static boolean mayBeOneFile(@Nullable String own, @Nullable String other, FunctionNameIndex build) {
        if (own == null || other == null) {
            return true;
        }
        int shared = commonEnd(own, other);
        return shared > 0 && build.unitsNamedLike(other).stream().noneMatch(unit -> commonEnd(unit, other) > shared);
    }

    private static int commonEnd(String first, String second) {
        return PathParts.commonEnd(PathParts.of(first), PathParts.of(second));
    }
}
