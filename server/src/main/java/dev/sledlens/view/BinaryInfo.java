package dev.sledlens.view;

import dev.sledlens.settings.NoSledLenses;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A loaded binary.
 *
 * @param name its file name, with as many folders as tell it from the others
 * @param linked false for an object file or archive, which has no IDs or addresses yet
 * @param objectId 0 for an executable; for a library, null unless the settings give it
 */
public record BinaryInfo(
        String name,
        Path path,
        boolean linked,
        boolean library,
        @Nullable Integer objectId,
        NoSledLenses noSledLenses) {}
