package dev.sledlens.xray;

import static dev.sledlens.xray.Fixtures.map;
import static dev.sledlens.xray.Fixtures.yaml;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapReaderTest {
    private static final String SLED =
            "- { id: 7, address: 0x1A, function: 0x10, kind: tail-exit, always-instrument: true }\n";

    static Stream<Named<byte[]>> savedForms() throws IOException {
        String clean = Fixtures.text("versions/clang22.yaml");
        return Stream.of(
                form("CRLF", clean.replace("\n", "\r\n")),
                form("byte order mark", "\ufeff" + clean),
                named("redirected in PowerShell", ("\ufeff" + clean.replace("\n", "\r\n")).getBytes(UTF_16LE)),
                form("comments and empty lines", "# größe\n\n" + clean.replace(" }\n", " } # note\n\n")),
                form("no document markers", clean.replace("---\n", "").replace("\n...\n", "")),
                form("an empty document after it", clean + "---\n"),
                form("padded hex", clean.replace("0x", "0x000000000000")),
                form("lower-case hex", clean.toLowerCase(Locale.ROOT)),
                form(
                        "other spellings",
                        clean.replace("true", "Yes").replace("false", "FALSE").replace("0x", "0X")),
                form("block style", clean.replace("{ ", "").replace(" }", "").replace(", ", "\n  ")),
                form("tabs between keys", clean.replace(", ", ",\t")),
                form(
                        "JSON",
                        clean.lines()
                                .filter(line -> line.startsWith("- "))
                                .map(line -> line.substring(2).replaceAll("[\\w-]+", "\"$0\""))
                                .collect(Collectors.joining(",\n", "[", "]"))));
    }

    private static Named<byte[]> form(String name, String text) {
        return named(name, text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void readsAMapAsPeopleSaveIt(byte[] saved) throws IOException {
        ByteSource source = ByteSource.of("map.yaml", saved);
        assertThat(MapReader.looksLikeMap(source)).isTrue();
        assertThat(yaml(MapReader.read(source))).isEqualTo(Fixtures.text("versions/clang22.yaml"));
    }

    @Test
    void readsAnOldMapAndTakesIdsAsWritten() {
        SledMap map = map(SLED + SLED.replace("7", "3").replace("0x10", "0xffffffff81000000"));
        SledTable table = map.table();
        assertThat(table.functionWithId(7)).isZero();
        assertThat(table.functionWithId(1)).isEqualTo(-1);
        assertThat(table.functionAddress(table.functionWithId(3))).isEqualTo(0xffffffff81000000L);
        assertThat(table.address(0)).isEqualTo(0x1a);
        assertThat(table.version(0)).isZero();
        assertThat(map.name(0)).isNull();
    }

    @Test
    void keepsNamesAsText() throws IOException {
        SledMap map = map(Fixtures.text("maps/names.yaml"));
        assertThat(IntStream.range(0, map.table().functionCount()).mapToObj(map::name))
                .contains("on", "no", "null", "0x1F", "it's", "line\nfeed", "名前😀");
    }

    @Test
    void keepsManyNames() {
        SledMap map = map(IntStream.range(0, 300)
                .mapToObj(i -> SLED.replace("7", "" + i).replace(" }", ", function-name: é" + i + " }"))
                .collect(Collectors.joining()));
        for (int function = 0; function < 300; function++) {
            assertThat(map.name(function)).isEqualTo("é" + function);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            id: 7,    | ``             | this sled has no 'id'
            id: 7     | id: -1         | 'id' must be a number
            id: 7     | id: 4294967296 | 'id' must be at most 2147483647
            id: 7     | id: 7, id: 8   | this sled has 'id' twice
            id: 7     | id: [7]        | expected a single value
            id: 7     | id: *seven     | a map may not use YAML aliases
            address   | adress         | unknown key 'adress'
            0x1A      | 1A             | 'address' must be a number
            0x1A      | 00401000       | 'address' must be hex after 0x, or decimal without leading zeros
            tail-exit | "\\e[2Jtail"   | 'kind' must be one of function-enter, function-exit,
            true      | maybe          | 'always-instrument' must be true or false, not 'maybe'
            true      | y, version: 3  | 'version' must be at most 2
            }         | ]              | not valid YAML
            """)
    void namesTheLineOfAMistake(String right, String wrong, String cause) {
        assertThatThrownBy(() -> map("---\n" + SLED + SLED.replace(right, wrong) + SLED))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("map.yaml, line 3: " + cause)
                .hasMessageNotContaining("\u001b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "binaries: [app]\n", "- one\n- two\n", "int main() {}\n"})
    void refusesOtherText(String text) {
        assertThat(MapReader.looksLikeMap(ByteSource.of("file", text.getBytes(UTF_8))))
                .isFalse();
        assertThatThrownBy(() -> map(text)).hasMessageContaining("expected a list of sleds");
    }

    @Test
    void tellsABinaryFromAnEmptyMap() throws IOException {
        assertThat(MapReader.looksLikeMap(ByteSource.of("app", Fixtures.bytes("versions/clang22"))))
                .isFalse();
        assertThat(MapReader.looksLikeMap(ByteSource.of("map", Fixtures.bytes("maps/empty.yaml"))))
                .isTrue();
    }

    @Test
    void canBeCancelled() {
        Progress cancelled = (done, total) -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> MapReader.read(ByteSource.of("map", SLED.getBytes(UTF_8)), cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void refusesTwoMapsInOneFile() {
        assertThatThrownBy(() -> map(SLED + "---\n" + SLED)).hasMessageStartingWith("map.yaml, line 3: a second");
    }

    @Test
    void refusesAnotherEncoding() {
        byte[] latin = SLED.replace(" }", ", function-name: größe }").getBytes(ISO_8859_1);
        assertThatThrownBy(() -> MapReader.read(ByteSource.of("map.yaml", latin)))
                .hasMessageEndingWith("the text is not UTF-8");
    }

    @Test
    void refusesAValuePastTheLimit() {
        String name = "x".repeat(2 * YamlEvents.MAX_VALUE_BYTES);
        assertThatThrownBy(() -> map(SLED.replace(" }", ", function-name: " + name + " }")))
                .hasMessageContaining("longer than the limit");
    }
}
