package dev.sledlens.model;

/** An instruction at which a tracer can hook a function, such as an XRay sled. */
public record Site(SiteKind kind, long address) {}
