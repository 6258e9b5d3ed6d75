package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.model.ProbeSite;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The probes of DTrace and SystemTap. */
public final class StaticProbes implements Mechanism {
    @Override
    public boolean isPresent(BinaryFile file) {
        return Probes.isPresent(file);
    }

    @Override
    public MechanismSites read(BinaryFile file, @Nullable ByteSource map, Progress progress) {
        Probes probes = Probes.read(file);
        return new MechanismSites(null, probes.sites(), probes.problems());
    }

    @Override
    public @Nullable String attachCommand(ProbeSite site, Path binary) {
        return AttachCommand.of(site, binary);
    }
}
