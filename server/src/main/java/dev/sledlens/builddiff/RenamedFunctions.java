package dev.sledlens.builddiff;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.functions.FunctionNameIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Finds the functions whose names differ only in what the compiler made up: the number of a lambda, which shifts when
 * another is added above it, or a suffix such as {@code .cfi}.
 */
final class RenamedFunctions {
    /** Larger groups are left as their exact names pair them, since pairing takes the square of their size. */
    private static final int MAX_GROUP = 512;

    /** Marks, in a mangled or demangled name, of what {@link #MADE_UP} may find. */
    private static final List<String> HINTS = List.of(".", "$", "Ul", "Ut", "NC", "'", "{", "_block_invoke");

    private static final Pattern MADE_UP = Pattern.compile(String.join(
            "|",
            // Suffixes, as the demangler shows them and on a C name.
            " \\(\\.[^()]*\\)$",
            "\\.(cfi|llvm|__uniq|lto_priv|constprop|isra|specialized|argelim|argprom|retelim|\\d+)\\b[\\w.]*$",
            // The numbers of lambdas, unnamed types, Rust's closures and Objective-C's blocks.
            "(?<=\\$_|'lambda|'unnamed|\\{closure#)\\d+",
            "(?<=\\{\\{closure}})::h\\p{XDigit}{16}",
            "(?<=_block_invoke)[_.]\\d+"));

    /** The functions of both builds that have one name once the made-up parts are gone. */
    record Group(List<Integer> old, List<Integer> now) {}

    private RenamedFunctions() {}

    /** The groups that have an unpaired function. Their paired ones may be paired wrongly, if numbers have shifted. */
    static List<Group> find(
            FunctionNameIndex before, IntPredicate isLost, FunctionNameIndex after, IntPredicate isGained) {
        Map<String, Group> groups = new HashMap<>();
        add(before, isLost, true, true, groups);
        add(after, isGained, false, true, groups);
        if (!groups.isEmpty()) {
            add(before, old -> !isLost.test(old) && hasHint(before.name(old)), true, false, groups);
            add(after, now -> !isGained.test(now) && hasHint(after.name(now)), false, false, groups);
        }
        List<Group> found = new ArrayList<>();
        for (Group group : groups.values()) {
            if (Math.max(group.old().size(), group.now().size()) <= MAX_GROUP
                    && hasSeveralNames(group, before, after)) {
                group.old().sort(null);
                group.now().sort(null);
                found.add(group);
            }
        }
        return found;
    }

    private static void add(
            FunctionNameIndex build,
            IntPredicate wanted,
            boolean old,
            boolean mayStartGroup,
            Map<String, Group> groups) {
        Demangler demangler = new Demangler();
        for (int function = 0; function < build.size(); function++) {
            if (wanted.test(function)) {
                byte[] name = build.isMangled() ? demangler.llvmName(build.name(function)) : build.name(function);
                String stem = MADE_UP.matcher(new String(name, UTF_8)).replaceAll("");
                Group group = mayStartGroup
                        ? groups.computeIfAbsent(stem, first -> new Group(new ArrayList<>(), new ArrayList<>()))
                        : groups.get(stem);
                if (group != null) {
                    (old ? group.old() : group.now()).add(function);
                }
            }
        }
    }

    private static boolean hasHint(byte[] name) {
        String text = new String(name, UTF_8);
        return HINTS.stream().anyMatch(text::contains);
    }

    /** Namesakes in different files, and the variants of a constructor, which demangle alike, are not renamed ones. */
    private static boolean hasSeveralNames(Group group, FunctionNameIndex before, FunctionNameIndex after) {
        for (int old : group.old()) {
            for (int now : group.now()) {
                byte[] first = before.name(old);
                byte[] second = after.name(now);
                if (!Arrays.equals(first, second) && (hasHint(first) || hasHint(second))) {
                    return true;
                }
            }
        }
        return false;
    }
}
