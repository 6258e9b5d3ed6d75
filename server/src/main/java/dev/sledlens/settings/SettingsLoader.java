package dev.sledlens.settings;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Combines a workspace folder's settings file with the client's settings. Faults are returned, never thrown. */
public final class SettingsLoader {
    public static final String FILE_NAME = ".sledlens.yaml";

    static final int MAX_SIZE = 256 * 1024;
    static final int MAX_NESTING = 16;
    static final int MAX_ALIASES = 50;
    static final int MAX_PATH = 4096;
    static final int MAX_PROBLEMS = 100;

    private static final String CLIENT = "editor settings";

    private SettingsLoader() {}

    /** The file, if there is one, and then each layer of JSON values. The later wins, key by key. */
    public static LoadedSettings load(Path root, List<Map<String, Object>> clientLayers) {
        Path file = root.resolve(FILE_NAME);
        List<SettingsProblem> problems = new ArrayList<>();
        Settings settings = Settings.DEFAULTS;
        boolean fileUnusable = false;
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            try {
                settings = reader(root, file.toString(), problems).override(settings, YamlValues.read(file));
            } catch (UnusableFileException failure) {
                problems.add(failure.problem);
                fileUnusable = true;
            }
        }
        for (Map<String, Object> layer : clientLayers) {
            if (!layer.isEmpty()) {
                settings = reader(root, CLIENT, problems).override(settings, ClientValues.of(layer));
            }
        }
        return new LoadedSettings(settings, tidy(problems), fileUnusable);
    }

    /** The problems that the file would have with this text. */
    public static List<SettingsProblem> check(Path root, String text) {
        String where = root.resolve(FILE_NAME).toString();
        List<SettingsProblem> problems = new ArrayList<>();
        try {
            reader(root, where, problems).override(Settings.DEFAULTS, YamlValues.parse(where, text));
        } catch (UnusableFileException failure) {
            problems.add(failure.problem);
        }
        return tidy(problems);
    }

    private static SettingsReader reader(Path root, String where, List<SettingsProblem> problems) {
        return new SettingsReader(new ValueReader(root, where, problems));
    }

    /** In line order with the client's last, and once each: a client may send the same settings in two layers. */
    private static List<SettingsProblem> tidy(List<SettingsProblem> problems) {
        return problems.isEmpty()
                ? List.of()
                : problems.stream()
                        .distinct()
                        .sorted((a, b) -> Integer.compareUnsigned(a.line(), b.line()))
                        .toList();
    }
}
