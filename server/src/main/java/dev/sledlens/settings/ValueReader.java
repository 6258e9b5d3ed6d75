package dev.sledlens.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads values as lists, keys, text and paths. A wrong value becomes a problem, and the method gives null. */
final class ValueReader {
    static final String BACKSLASH_IN_QUOTES =
            "between double quotes a backslash starts an escape; use single quotes or forward slashes";

    private final Path root;
    private final String where;
    private final List<SettingsProblem> problems;

    ValueReader(Path root, String where, List<SettingsProblem> problems) {
        this.root = root;
        this.where = where;
        this.problems = problems;
    }

    void report(SettingValue value, String message) {
        if (problems.size() < SettingsLoader.MAX_PROBLEMS) {
            problems.add(value.span().problem(where, message));
        }
    }

    void expected(String key, String what, SettingValue value) {
        String found;
        if (value instanceof SettingValue.Scalar scalar) {
            found = scalar.text().isBlank() ? "nothing" : '"' + scalar.text() + '"';
        } else {
            found = value instanceof SettingValue.Sequence ? "a list" : "keys and values";
        }
        report(value, key + ": expected " + what + ", found " + found);
    }

    /** One value stands for a list of one. */
    static List<SettingValue> items(SettingValue value) {
        return value instanceof SettingValue.Sequence sequence ? sequence.items() : List.of(value);
    }

    /** The valid keys whose values are not null. */
    Map<String, SettingValue> keys(SettingValue.Mapping mapping, List<String> valid) {
        Map<String, SettingValue> seen = new LinkedHashMap<>();
        Map<String, SettingValue> values = new LinkedHashMap<>();
        for (SettingValue.KeyValue entry : mapping.entries()) {
            if (!(entry.key() instanceof SettingValue.Scalar key)) {
                expected("key", "a name", entry.key());
            } else if (!valid.contains(key.text())) {
                report(key, "unknown key \"" + key.text() + "\"; " + advice(key.text(), valid));
            } else if (isFirst(key.text(), key, seen)
                    && !(entry.value() instanceof SettingValue.Scalar scalar && scalar.isNull())) {
                values.put(key.text(), entry.value());
            }
        }
        return values;
    }

    boolean isFirst(String name, SettingValue key, Map<String, SettingValue> seen) {
        SettingValue first = seen.putIfAbsent(name, key);
        if (first != null) {
            int line = first.span().line();
            report(
                    key,
                    "duplicate key \"" + name + "\"; the first" + (line < 0 ? "" : ", on line " + (line + 1) + ",")
                            + " is used");
        }
        return first == null;
    }

    private static String advice(String key, List<String> valid) {
        if (SettingsReader.BINARY_KEYS.contains(key)) {
            return "it belongs in an entry of binaries";
        }
        if (SettingsReader.KEYS.contains(key)) {
            return "it belongs at the top level, without indentation";
        }
        String nearest = Spelling.nearest(key, valid);
        return Spelling.isClose(key, nearest)
                ? "did you mean \"" + nearest + "\"?"
                : "the nearest of " + String.join(", ", valid) + " is \"" + nearest + "\"";
    }

    @Nullable
    String text(String key, String what, SettingValue value) {
        // To YAML a lone ~ is null, but where a path must stand it can only be the home folder.
        if (!(value instanceof SettingValue.Scalar scalar)
                || scalar.text().isBlank()
                || (scalar.isNull() && !scalar.text().equals("~"))) {
            expected(key, what, value);
            return null;
        }
        String text = scalar.text();
        for (int i = 0; i < text.length(); i++) {
            // "build\app" is valid YAML, and holds a bell.
            if (SettingsProblem.isControl(text.charAt(i))) {
                report(value, key + ": the value holds a control character; " + BACKSLASH_IN_QUOTES);
                return null;
            }
        }
        if (text.length() > SettingsLoader.MAX_PATH) {
            report(value, key + ": the value is longer than " + SettingsLoader.MAX_PATH + " characters");
            return null;
        }
        return text.strip();
    }

    @Nullable
    Path path(String key, SettingValue value) {
        String text = text(key, "a path", value);
        try {
            return text == null ? null : WrittenPath.of(root, text).resolve();
        } catch (InvalidPathException failure) {
            report(value, key + ": \"" + text + "\" is not a usable path: " + failure.getReason());
            return null;
        }
    }

    @Nullable
    PathPattern pattern(String key, SettingValue value) {
        String text = text(key, "a path or a glob", value);
        try {
            return text == null ? null : PathPattern.of(root, text);
        } catch (InvalidPathException failure) {
            report(value, key + ": \"" + text + "\" is not a usable path or glob: " + failure.getReason());
            return null;
        }
    }
}
