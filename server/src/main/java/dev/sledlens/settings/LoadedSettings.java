package dev.sledlens.settings;

import java.util.List;

/**
 * The usable settings, and what was wrong with the others.
 *
 * @param fileUnusable the file could not be parsed at all, so the settings hold only the client's
 */
public record LoadedSettings(Settings settings, List<SettingsProblem> problems, boolean fileUnusable) {}
