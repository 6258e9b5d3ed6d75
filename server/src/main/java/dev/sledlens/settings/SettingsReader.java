package dev.sledlens.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each key its meaning. docs/sledlens.schema.json says the same to editors. */
final class SettingsReader {
    static final List<String> KEYS = List.of(
            "binaries",
            "sourceMap",
            "debugDirectories",
            "traces",
            "required",
            "baseline",
            "noSledLenses",
            "inlayHints",
            "uprobeLenses");
    static final List<String> BINARY_KEYS = List.of("path", "objectId", "map", "arch");
    // A packed XRay ID has 8 bits for the object.
    private static final int MAX_OBJECT_ID = 255;

    private final ValueReader reader;

    SettingsReader(ValueReader reader) {
        this.reader = reader;
    }

    /** The earlier settings, with each key replaced for which the layer has something usable. */
    Settings override(Settings earlier, SettingValue layer) {
        if (!(layer instanceof SettingValue.Mapping mapping)) {
            return earlier;
        }
        List<BinarySetting> binaries = new ArrayList<>();
        Map<String, Path> sourceMap = new LinkedHashMap<>();
        List<Path> debugDirectories = new ArrayList<>();
        List<PathPattern> traces = new ArrayList<>();
        List<String> required = new ArrayList<>();
        Path baseline = null;
        NoSledLenses noSledLenses = earlier.noSledLenses();
        boolean inlayHints = earlier.inlayHints();
        boolean uprobeLenses = earlier.uprobeLenses();
        for (Map.Entry<String, SettingValue> entry : reader.keys(mapping, KEYS).entrySet()) {
            String key = entry.getKey();
            SettingValue value = entry.getValue();
            switch (key) {
                case "binaries" -> {
                    for (SettingValue item : ValueReader.items(value)) {
                        addIfUsable(binaries, binary(item));
                    }
                }
                case "sourceMap" -> sourceMap = sourceMap(value);
                case "debugDirectories" -> {
                    for (SettingValue item : ValueReader.items(value)) {
                        addIfUsable(debugDirectories, reader.path(key, item));
                    }
                }
                case "traces" -> {
                    for (SettingValue item : ValueReader.items(value)) {
                        addIfUsable(traces, reader.pattern(key, item));
                    }
                }
                case "required" -> {
                    for (SettingValue item : ValueReader.items(value)) {
                        addIfUsable(required, reader.text(key, "a function's name or a glob", item));
                    }
                }
                case "baseline" -> baseline = reader.path(key, value);
                case "noSledLenses" -> noSledLenses = noSledLenses(value, noSledLenses);
                case "inlayHints" -> inlayHints = flag(key, value, inlayHints);
                case "uprobeLenses" -> uprobeLenses = flag(key, value, uprobeLenses);
                default -> throw new IllegalStateException(key);
            }
        }
        return new Settings(
                binaries.isEmpty() ? earlier.binaries() : List.copyOf(binaries),
                sourceMap.isEmpty() ? earlier.sourceMap() : Collections.unmodifiableMap(sourceMap),
                debugDirectories.isEmpty() ? earlier.debugDirectories() : List.copyOf(debugDirectories),
                traces.isEmpty() ? earlier.traces() : List.copyOf(traces),
                required.isEmpty() ? earlier.required() : List.copyOf(required),
                baseline == null ? earlier.baseline() : baseline,
                noSledLenses,
                inlayHints,
                uprobeLenses);
    }

    private static <T> void addIfUsable(List<T> list, @Nullable T item) {
        if (item != null) {
            list.add(item);
        }
    }

    private @Nullable BinarySetting binary(SettingValue value) {
        if (!(value instanceof SettingValue.Mapping mapping)) {
            PathPattern path = reader.pattern("binaries", value);
            return path == null ? null : new BinarySetting(path, null, null, null);
        }
        Map<String, SettingValue> keys = reader.keys(mapping, BINARY_KEYS);
        SettingValue pathValue = keys.get("path");
        if (pathValue == null) {
            if (!hasMisspeltPath(mapping)) {
                reader.report(value, "binaries: this entry has no \"path\"");
            }
            return null;
        }
        PathPattern path = reader.pattern("path", pathValue);
        SettingValue idValue = keys.get("objectId");
        Integer objectId = idValue == null ? null : objectId(idValue);
        SettingValue mapValue = keys.get("map");
        Path map = mapValue == null ? null : reader.path("map", mapValue);
        SettingValue archValue = keys.get("arch");
        String arch = archValue == null ? null : reader.text("arch", "a name such as arm64", archValue);
        return path == null
                ? null
                : new BinarySetting(path, objectId, map, arch == null ? null : arch.toLowerCase(Locale.ROOT));
    }

    private static boolean hasMisspeltPath(SettingValue.Mapping binary) {
        return binary.entries().stream()
                .anyMatch(entry -> entry.key() instanceof SettingValue.Scalar key
                        && !key.text().equals("path")
                        && Spelling.isClose(key.text(), "path"));
    }

    private @Nullable Integer objectId(SettingValue value) {
        String word = word(value);
        int id;
        try {
            id = word.startsWith("0x") ? Integer.parseInt(word.substring(2), 16) : Integer.parseInt(word);
        } catch (NumberFormatException notANumber) {
            id = -1;
        }
        if (id < 0 || id > MAX_OBJECT_ID) {
            reader.expected("objectId", "a whole number from 0 to " + MAX_OBJECT_ID, value);
            return null;
        }
        return id;
    }

    private Map<String, Path> sourceMap(SettingValue value) {
        Map<String, Path> folders = new LinkedHashMap<>();
        Map<String, SettingValue> seen = new HashMap<>();
        for (SettingValue item : ValueReader.items(value)) {
            if (!(item instanceof SettingValue.Mapping mapping)) {
                reader.expected("sourceMap", "entries such as \"/ci/checkout: .\"", item);
                continue;
            }
            for (SettingValue.KeyValue entry : mapping.entries()) {
                String built = reader.text("sourceMap", "a folder of the build", entry.key());
                if (built != null && reader.isFirst(built, entry.key(), seen)) {
                    Path local = reader.path("sourceMap", entry.value());
                    if (local != null) {
                        folders.put(built, local);
                    }
                }
            }
        }
        return folders;
    }

    private NoSledLenses noSledLenses(SettingValue value, NoSledLenses earlier) {
        String word = word(value);
        if (word.equals("auto")) {
            return NoSledLenses.AUTO;
        }
        if (word.equals("all") || isTrue(word)) {
            return NoSledLenses.ALL;
        }
        if (isFalse(word)) {
            return NoSledLenses.OFF;
        }
        reader.expected("noSledLenses", "auto, all or off", value);
        return earlier;
    }

    private boolean flag(String key, SettingValue value, boolean earlier) {
        String word = word(value);
        if (isTrue(word) || isFalse(word)) {
            return isTrue(word);
        }
        reader.expected(key, "true or false", value);
        return earlier;
    }

    private static boolean isTrue(String word) {
        return word.equals("true") || word.equals("on") || word.equals("yes");
    }

    private static boolean isFalse(String word) {
        return word.equals("false") || word.equals("off") || word.equals("no");
    }

    private static String word(SettingValue value) {
        return value instanceof SettingValue.Scalar scalar
                ? scalar.text().strip().toLowerCase(Locale.ROOT)
                : "";
    }
}
