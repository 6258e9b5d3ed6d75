package dev.sledlens.view;

import java.nio.file.Path;

/** Where a jump leads. */
public record Location(Path file, int line) {}
