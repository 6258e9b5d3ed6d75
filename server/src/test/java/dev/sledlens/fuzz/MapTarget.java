package dev.sledlens.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.testing.TestData;
import dev.sledlens.xray.FunctionIndex;
import dev.sledlens.xray.MapReader;
import dev.sledlens.xray.MapWriter;
import dev.sledlens.xray.SledMap;
import dev.sledlens.xray.SledSection;
import dev.sledlens.xray.SledTable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Both inputs of {@code extract}: a YAML map, or a binary's sled table and function index. */
final class MapTarget implements FuzzTarget {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(Stream.of(
                        "demo/demo.yaml",
                        "maps/names.yaml",
                        "versions/clang10-lld-pie.yaml",
                        "versions/clang10-lld-pie",
                        "versions/clang22",
                        "versions/mips")
                .map(TestData::path)
                .toList());
    }

    @Override
    public void parse(byte[] input) {
        ByteSource source = ByteSource.of("input", input);
        if (!MapReader.looksLikeMap(source) && BinaryFiles.recognizes(Arrays.copyOf(input, 8))) {
            BinaryFile binary = BinaryFiles.open(source);
            SledTable table = SledSection.read(binary, Progress.NONE);
            FunctionIndex index = FunctionIndex.read(binary, table);
            write(table, function -> Arrays.toString(index.indexIds(function)));
        } else {
            SledMap map = MapReader.read(source);
            write(map.table(), function -> String.valueOf(map.name(function)));
        }
    }

    private static void write(SledTable table, IntFunction<String> names) {
        try {
            MapWriter.write(
                    table, () -> function -> names.apply(function).getBytes(UTF_8), OutputStream.nullOutputStream());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
