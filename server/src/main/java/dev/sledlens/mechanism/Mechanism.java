package dev.sledlens.mechanism;

import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.model.ProbeSite;
import java.util.List;

/** A way to instrument a program, such as XRay. {@code Mechanisms} lists them all. */
public interface Mechanism {
    /** Whether a file has sites of this mechanism. It is asked of every binary in a build folder, so it must be cheap. */
    boolean isPresent(BinaryFile file);

    /** Throws if the damage makes all its sites useless. */
    MechanismSites read(MechanismInput input);

    /** Whether no later mechanism can be used in a binary in which this one has functions. */
    default boolean isExclusive() {
        return false;
    }

    /** The shell commands that trace one of this mechanism's probes; none for another's, or if none is safe. */
    default List<String> attachCommands(ProbeSite site, AttachTarget binary) {
        return List.of();
    }
}
