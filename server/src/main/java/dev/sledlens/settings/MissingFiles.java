package dev.sledlens.settings;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the paths under {@code binaries} that lead nowhere. They are no fault of the settings, since a build may yet
 * write them, but a mistyped one should show where it was typed.
 */
public final class MissingFiles {
    private static final int MAX_SIBLINGS = 2_000;

    private final Path root;
    private final Path file;
    private final List<SettingsProblem> missing = new ArrayList<>();

    /** Its own problems are dropped, since {@link SettingsLoader} reports the same. */
    private final ValueReader reader;

    private MissingFiles(Path root) {
        this.root = root;
        this.file = root.resolve(SettingsLoader.FILE_NAME);
        this.reader = new ValueReader(root, file.toString(), new ArrayList<>());
    }

    /** Looks at the text that is being typed or, without one, at the settings file on disk. */
    public static List<SettingsProblem> find(Path root, @Nullable String typed) {
        MissingFiles finder = new MissingFiles(root);
        try {
            if (typed != null) {
                finder.checkBinaries(YamlValues.parse(finder.file.toString(), typed));
            } else if (Files.exists(finder.file)) {
                finder.checkBinaries(YamlValues.read(finder.file));
            }
        } catch (UnusableFileException reportedByTheLoader) {
            return List.of();
        }
        return finder.missing;
    }

    private void checkBinaries(SettingValue document) {
        SettingValue binaries = document instanceof SettingValue.Mapping mapping
                ? reader.keys(mapping, SettingsReader.KEYS).get("binaries")
                : null;
        for (SettingValue entry : binaries == null ? List.<SettingValue>of() : ValueReader.items(binaries)) {
            if (entry instanceof SettingValue.Mapping mapping) {
                Map<String, SettingValue> keys = reader.keys(mapping, SettingsReader.BINARY_KEYS);
                check(keys.get("path"));
                check(keys.get("map"));
            } else {
                check(entry);
            }
        }
    }

    private void check(@Nullable SettingValue value) {
        PathPattern pattern = value == null ? null : reader.pattern("binaries", value);
        if (value == null
                || pattern == null
                || Files.exists(pattern.base())
                || missing.size() == SettingsLoader.MAX_PROBLEMS) {
            return;
        }
        Path meant = nearestExisting(pattern.base());
        String advice = meant == null
                ? "build it, or mend the path"
                : "did you mean \"" + (meant.startsWith(root) ? root.relativize(meant) : meant) + "\"?";
        missing.add(value.span()
                .problem(file.toString(), "no such " + (pattern.isGlob() ? "folder" : "file") + "; " + advice));
    }

    /** The existing path whose parts are each the same or a slip away. */
    private static @Nullable Path nearestExisting(Path path) {
        if (Files.exists(path)) {
            return path;
        }
        Path folder = path.getParent() == null ? null : nearestExisting(path.getParent());
        if (folder == null) {
            return null;
        }
        try (Stream<Path> siblings = Files.list(folder)) {
            List<String> names = siblings.limit(MAX_SIBLINGS)
                    .map(each -> String.valueOf(each.getFileName()))
                    .toList();
            String typed = String.valueOf(path.getFileName());
            String nearest = names.isEmpty() ? "" : Spelling.nearest(typed, names);
            return !nearest.isEmpty() && Spelling.isClose(typed, nearest) ? folder.resolve(nearest) : null;
        } catch (IOException | UncheckedIOException noFolder) {
            return null;
        }
    }
}
