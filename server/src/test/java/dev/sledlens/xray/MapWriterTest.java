package dev.sledlens.xray;

import static dev.sledlens.xray.Fixtures.yaml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SiteKind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapWriterTest {
    private static final int FUNCTIONS = 10_000;

    @ParameterizedTest
    @ValueSource(strings = {"maps/names.yaml", "maps/empty.yaml", "demo/demo.yaml", "versions/clang10-lld-pie.yaml"})
    void writesBackWhatLlvmXrayWrote(String file) throws IOException {
        assertThat(yaml(Fixtures.map(Fixtures.text(file)))).isEqualTo(Fixtures.text(file));
    }

    @Test
    void manglesANameAsLlvmXrayDoes() throws IOException {
        // LOSSY of names.py.
        List<byte[]> names = Stream.of("612c62", "64656c7f", "626164ff72657374", "637574e282", "eda080", "c080")
                .map(HexFormat.of()::parseHex)
                .toList();
        SledTable table =
                SledSection.read(BinaryFiles.open(ByteSource.of("lossy", Fixtures.bytes("maps/lossy"))), Progress.NONE);
        assertThat(yaml(table, names::get)).isEqualTo(Fixtures.text("maps/lossy.yaml"));
    }

    @Test
    void keepsTheOrderAcrossBlocksAndLongNames() throws IOException {
        IntFunction<String> name = function -> "f" + function + (function % 3000 == 0 ? "x".repeat(5 << 20) : "");
        List<String> lines = yaml(
                        manyFunctions(), function -> name.apply(function).getBytes(UTF_8))
                .lines()
                .toList();
        assertThat(lines).hasSize(FUNCTIONS + 2);
        for (int function = 0; function < FUNCTIONS; function++) {
            assertThat(lines.get(function + 1))
                    .startsWith("- { id: " + (function + 1) + ",")
                    .endsWith(" " + name.apply(function) + " }");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1500, FUNCTIONS - 1})
    void passesOnAFailureToName(int failing) {
        IntFunction<byte[]> names = function -> {
            if (function == failing) {
                throw new CancellationException("stop");
            }
            return new byte[0];
        };
        assertThatThrownBy(() -> yaml(manyFunctions(), names)).hasMessage("stop");
    }

    @Test
    void passesOnAFailureToWrite() {
        OutputStream full = new OutputStream() {
            private int room = 200_000;

            @Override
            public void write(int b) throws IOException {
                if (room-- == 0) {
                    throw new IOException("disk full");
                }
            }
        };
        assertThatThrownBy(() -> MapWriter.write(manyFunctions(), () -> function -> new byte[0], full))
                .isInstanceOf(IOException.class)
                .hasMessage("disk full");
    }

    private static SledTable manyFunctions() {
        SledTable.Builder builder = new SledTable.Builder(0);
        for (int function = 1; function <= FUNCTIONS; function++) {
            builder.add(function, function, SiteKind.ENTRY, false, 0);
        }
        return builder.build();
    }
}
