package dev.sledlens.model;

/** A site with its line, from 1, in the file of its function as that was compiled; 0 if it has none there. */
public record SiteLine(SiteKind kind, long address, int line) {}
