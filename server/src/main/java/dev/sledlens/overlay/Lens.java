package dev.sledlens.overlay;

/** A title above a line, which counts from 0. Unless it is a probe's, it stands for the functions of that line. */
public record Lens(int line, String title, boolean ofProbe) {}
