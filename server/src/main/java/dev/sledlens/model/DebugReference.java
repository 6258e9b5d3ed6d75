package dev.sledlens.model;

/**
 * Where the debug information describes a function.
 *
 * @param unit the unit's position in link order
 * @param subprogram its index among that unit's compiled subprograms, or -1 if it is none of them
 * @param exact false if only the line table places the function, at or after its opening brace
 * @param linkageName as the entry spells it; may be empty where the symbol table leaves no doubt
 */
public record DebugReference(int unit, int subprogram, boolean exact, String linkageName) {}
