package dev.sledlens.model;

/**
 * A compile_commands.json that might have told a unit's flags, had it been readable.
 *
 * @param name relative to the binary's folder
 * @param fault what is wrong with it, such as "is damaged at line 7"
 */
public record UnusableDatabase(String name, String fault) {}
