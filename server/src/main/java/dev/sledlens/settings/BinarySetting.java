package dev.sledlens.settings;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code binaries}.
 *
 * @param objectId the number that the XRay runtime gave this library, 0 to 255
 * @param map the output of {@code llvm-xray extract}, to use instead of the binary's own table
 * @param arch the slice of a universal Mach-O file
 */
public record BinarySetting(PathPattern path, @Nullable Integer objectId, @Nullable Path map, @Nullable String arch) {}
