package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import org.jspecify.annotations.Nullable;

/**
 * A file with debug information for a binary, or for a part of it.
 *
 * @param supplementary what dwz moved out of the file, named by {@code .gnu_debugaltlink} or {@code .debug_sup}
 */
public record DebugObject(BinaryFile file, @Nullable BinaryFile supplementary, AddressMap addresses) {}
