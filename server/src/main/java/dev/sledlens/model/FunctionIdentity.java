package dev.sledlens.model;

import org.jspecify.annotations.Nullable;

/**
 * What tells a function from all others, and survives a rebuild.
 *
 * @param linkageName in its {@link LinkageNames#canonical canonical} form; empty if it is unknown
 * @param file the source file of the unit that a static function is private to
 */
public record FunctionIdentity(String linkageName, @Nullable String file) {}
