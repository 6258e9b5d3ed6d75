package dev.sledlens.overlay;

/** A title above a line, which counts from 0. */
public record Lens(int line, String title) {}
