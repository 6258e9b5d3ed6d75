package dev.sledlens.view;

/** How the text under a lens compares with what was compiled. */
public enum Freshness {
    FRESH,
    /** This function or probe was edited. */
    EDITED,
    /** A header gives this function other attributes than it was compiled with. */
    HEADER_EDITED,
    /** The file is not the one that was compiled, and we never saw that one. */
    FILE_DIFFERS
}
