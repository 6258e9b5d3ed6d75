package dev.sledlens.compileflags;

import dev.sledlens.settings.Glob;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file for -fxray-attr-list, in LLVM's format of special-case lists: "fun:" and "src:" patterns in sections. */
final class AttributeList {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
    private static final Pattern BEYOND_GLOBS = Pattern.compile("[()|+?{}^$]");

    private record Entry(List<String> globs, boolean always, boolean ofSource, int line) {}

    private final String name;
    private final boolean regularExpressions;
    private final List<Entry> patterns = new ArrayList<>();

    /** A generated list has thousands of whole names. Where a name stands twice, "always" wins. */
    private final Map<String, Entry> wholeNames = new HashMap<>();

    private boolean understood = true;

    /** Before version 18, clang takes the patterns as {@code regularExpressions}. */
    AttributeList(XRayFlags.ListFlag flag, String text, boolean regularExpressions) {
        name = flag.file();
        this.regularExpressions = regularExpressions || text.startsWith("#!special-case-list-v1");
        List<String> section = List.of("*");
        List<String> lines = text.lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith("[") && line.endsWith("]")) {
                section = globs(line.substring(1, line.length() - 1));
            } else if (line.startsWith("fun:") || line.startsWith("src:")) {
                boolean always = !flag.alwaysSection().isEmpty() && matches(section, flag.alwaysSection());
                if (always || (!flag.neverSection().isEmpty() && matches(section, flag.neverSection()))) {
                    add(line, always, i + 1);
                }
            }
        }
    }

    /** False if it has a regular expression that no glob can stand for. */
    boolean isUnderstood() {
        return understood;
    }

    /** The place of an entry that matches a function's linkage name or its file, such as "never.txt:3". */
    @Nullable
    String find(String subject, boolean ofSource, boolean always) {
        Entry whole = ofSource ? null : wholeNames.get(subject);
        if (whole != null && whole.always() == always) {
            return name + ":" + whole.line();
        }
        for (Entry entry : patterns) {
            if (entry.always() == always && entry.ofSource() == ofSource && matches(entry.globs(), subject)) {
                return name + ":" + entry.line();
            }
        }
        return null;
    }

    private void add(String line, boolean always, int number) {
        String[] patternAndCategory = line.substring("fun:".length()).split("=", 2);
        boolean ofSource = line.startsWith("src:");
        String category = patternAndCategory.length > 1 ? patternAndCategory[1] : "";
        if (!category.isEmpty() && !(always && !ofSource && category.equals("arg1"))) {
            return;
        }
        Entry entry = new Entry(globs(patternAndCategory[0]), always, ofSource, number);
        if (!ofSource
                && entry.globs().size() == 1
                && Glob.firstWildcard(entry.globs().get(0)) < 0) {
            wholeNames.merge(entry.globs().get(0), entry, (first, second) -> first.always() ? first : second);
        } else {
            patterns.add(entry);
        }
    }

    private List<String> globs(String pattern) {
        understood &= !regularExpressions || !BEYOND_GLOBS.matcher(pattern).find();
        String dotted = regularExpressions ? pattern.replaceAll("(?<!\\\\)\\.", "?") : pattern;
        try {
            return Glob.alternatives(ESCAPE.matcher(dotted).replaceAll("[$1]"));
        } catch (InvalidPathException tooManyChoices) {
            understood = false;
            return List.of();
        }
    }

    private static boolean matches(List<String> globs, String text) {
        return globs.stream().anyMatch(glob -> Glob.matchesText(glob, text));
    }
}
