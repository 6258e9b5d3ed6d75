package dev.sledlens.record;

import dev.sledlens.stored.ForkedCode;
import dev.sledlens.stored.RecordedObject;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads from a binary what its manifest is to say. */
public interface BuildReader {
    /** Its build and functions, as object 0. */
    RecordedObject describe(Path binary);

    /** Null if no forked child can lose a call. */
    @Nullable
    ForkedCode forkedCode(Path program);
}
