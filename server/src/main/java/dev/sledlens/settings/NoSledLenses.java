package dev.sledlens.settings;

/** Which functions that were compiled without sleds get a lens that says so. */
public enum NoSledLenses {
    /** Those in source files, and those in headers that are longer than three lines. */
    AUTO,
    ALL,
    OFF
}
