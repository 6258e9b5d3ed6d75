package dev.sledlens.settings;

import dev.sledlens.text.Fault;

/**
 * A fault in the settings. Lines and columns count from 0, in UTF-16 units.
 *
 * @param where the settings file's path, or "editor settings"
 * @param line -1 for the client's settings
 */
public record SettingsProblem(String where, int line, int column, int endColumn, String message) {
    private static final int MAX_MESSAGE = 300;

    /** A message quotes the file, which must not be able to add lines or terminal escapes to it. */
    public SettingsProblem {
        StringBuilder printable = new StringBuilder();
        for (int i = 0; i < Math.min(message.length(), MAX_MESSAGE); i++) {
            printable.append(isControl(message.charAt(i)) ? '?' : message.charAt(i));
        }
        message = printable + (message.length() > MAX_MESSAGE ? "…" : "");
    }

    static boolean isControl(char c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029;
    }

    /** One line with the file, the line as an editor numbers it, and the cause. */
    public String describe() {
        return fault().text();
    }

    public Fault fault() {
        return Fault.at(where + (line < 0 ? "" : ":" + (line + 1)), message);
    }
}
