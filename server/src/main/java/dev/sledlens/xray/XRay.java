package dev.sledlens.xray;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;

/** LLVM XRay: sleds from the binary's table, or from a YAML map of it. */
public final class XRay implements Mechanism {
    @Override
    public boolean isPresent(BinaryFile file) {
        return SledSection.isPresent(file);
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        ByteSource mapFile = input.map();
        SledMap map = mapFile == null ? null : MapReader.read(mapFile, input.progress());
        SledTable sleds = map != null ? map.table() : SledSection.read(input.binary(), input.progress());
        return MechanismSites.of(new XRayFunctions(sleds, map, input.binary()));
    }
}
