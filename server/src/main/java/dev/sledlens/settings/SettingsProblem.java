package dev.sledlens.settings;

/**
 * A fault in the settings. Lines and columns count from 0, in UTF-16 units.
 *
 * @param where the settings file's path, or "editor settings"
 * @param line -1 for the client's settings
 */
public record SettingsProblem(String where, int line, int column, int endColumn, String message) {
    /** One line with the file, the line as an editor numbers it, and the cause. */
    public String describe() {
        return where + (line < 0 ? "" : ":" + (line + 1)) + ": " + message;
    }
}
