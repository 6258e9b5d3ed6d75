package dev.sledlens.xray;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.testing.TestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Objects;
import java.util.function.IntFunction;

final class Fixtures {
    private Fixtures() {}

    static byte[] bytes(String relative) throws IOException {
        return Files.readAllBytes(TestData.path(relative));
    }

    static String text(String relative) throws IOException {
        return Files.readString(TestData.path(relative));
    }

    static BinaryFile binary(String name) throws IOException {
        return BinaryFiles.open(ByteSource.of(name, bytes("versions/" + name)));
    }

    static SledTable table(String name) throws IOException {
        return SledSection.read(binary(name), Progress.NONE);
    }

    static SledMap map(String yaml) {
        return MapReader.read(ByteSource.of("map.yaml", yaml.getBytes(UTF_8)));
    }

    static String yaml(SledTable table, IntFunction<byte[]> names) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        MapWriter.write(table, () -> names, out);
        return out.toString(UTF_8);
    }

    static String yaml(SledTable table) throws IOException {
        return yaml(table, function -> new byte[0]);
    }

    static String yaml(SledMap map) throws IOException {
        return yaml(map.table(), function -> Objects.requireNonNullElse(map.name(function), "")
                .getBytes(UTF_8));
    }
}
