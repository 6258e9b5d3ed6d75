package dev.sledlens.model;

import org.jspecify.annotations.Nullable;

/**
 * Where a unit's compiler flags were found, and what speaks against relying on them.
 *
 * @param database the compile_commands.json, relative to the binary's folder; null if the binary records the flags
 * @param ofThisBuild false if the database's command ran in another folder than the unit's did
 * @param newerFile a database, response file or list that was written after the binary
 * @param unreadableFile a response file or list that could not be read
 */
public record FlagSource(
        @Nullable String database, boolean ofThisBuild, @Nullable String newerFile, @Nullable String unreadableFile) {
    public boolean isReliable() {
        return ofThisBuild && newerFile == null && unreadableFile == null;
    }
}
