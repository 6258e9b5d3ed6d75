package dev.sledlens.fuzz;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.util.List;

final class ManifestTarget implements FuzzTarget {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(List.of(TestData.path("recorded/version-1/manifest.shop.xray.json")));
    }

    @Override
    public void parse(byte[] input) {
        for (RecordedObject object :
                ManifestFile.read(ByteSource.of("input", input)).objects()) {
            object.functions().forEach(function -> {
                function.functionName();
                function.declaredAt();
            });
        }
    }
}
