package dev.sledlens.settings;

/** Which functions that were compiled without sleds get a lens that says so. */
public enum NoSledLenses {
    /** All in source files. In headers, all but the trivially small ones that were inlined. */
    AUTO,
    ALL,
    OFF
}
