package dev.sledlens.mechanism;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A way to instrument a program, such as XRay. {@code Mechanisms} lists them all. */
public interface Mechanism {
    /** Whether a file has sites of this mechanism. It is asked of every binary in a build folder, so it must be cheap. */
    boolean isPresent(BinaryFile file);

    /**
     * Throws if the damage makes the whole binary useless.
     *
     * @param map a table of sites that the user gives in place of the binary's own, for a mechanism that has such files
     */
    MechanismSites read(BinaryFile file, @Nullable ByteSource map, Progress progress);

    /** The shell command that traces one of this mechanism's probes; null for another's, or if there is no safe one. */
    default @Nullable String attachCommand(ProbeSite site, Path binary) {
        return null;
    }
}
