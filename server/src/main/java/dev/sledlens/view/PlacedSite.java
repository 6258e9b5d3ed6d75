package dev.sledlens.view;

import dev.sledlens.model.SiteKind;

/** A site inside a function, on its line. */
public record PlacedSite(BinaryInfo binary, String mechanism, SiteKind kind, int line) {}
