package dev.sledlens.xray;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismSites;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** LLVM XRay: sleds from the binary's table, or from a YAML map of it. */
public final class XRay implements Mechanism {
    @Override
    public boolean isPresent(BinaryFile file) {
        return SledSection.isPresent(file);
    }

    @Override
    public MechanismSites read(BinaryFile file, @Nullable ByteSource mapFile, Progress progress) {
        SledMap map = mapFile == null ? null : MapReader.read(mapFile, progress);
        SledTable sleds = map != null ? map.table() : SledSection.read(file, progress);
        return new MechanismSites(new XRayFunctions(sleds, map, file), List.of(), List.of());
    }
}
