package dev.sledlens.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Combines a workspace folder's settings file with the client's settings. */
public final class SettingsLoader {
    public static final String FILE_NAME = ".sledlens.yaml";

    private SettingsLoader() {}

    public static LoadedSettings load(Path root, List<Map<String, Object>> clientLayers) {
        return new LoadedSettings(Settings.DEFAULTS, List.of(), false);
    }

    public static List<SettingsProblem> check(Path root, String text) {
        return List.of();
    }
}
