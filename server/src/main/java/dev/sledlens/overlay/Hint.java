package dev.sledlens.overlay;

/** A label at the end of a line. Line and column count from 0, the column in UTF-16 units. */
public record Hint(int line, int column, String label) {}
