package dev.sledlens.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings file as people save and type it. */
class SettingsFileTest {
    private static final String ALL_KEYS =
            """
            binaries:                 # files or globs
              - build/server
              - path: my build/libcafé.so
                objectId: 17
              - path: out/app.debug
                map: out/app.yaml
                arch: arm64
            sourceMap:
              /ci/checkout: .
              C:\\work\\lib: ../lib
            debugDirectories: [symbols]
            traces: ["xray-log.server.*"]
            noSledLenses: off
            inlayHints: false
            """;

    @TempDir
    Path root;

    static List<Named<byte[]>> savedForms() {
        return List.of(
                form("plain", ALL_KEYS),
                form("CRLF", ALL_KEYS.replace("\n", "\r\n")),
                form("CR", ALL_KEYS.replace("\n", "\r")),
                form("byte order mark", "\uFEFF" + ALL_KEYS),
                Named.of("UTF-16 from PowerShell", ("\uFEFF" + ALL_KEYS).getBytes(UTF_16LE)),
                Named.of("UTF-16, big-endian", ("\uFEFF" + ALL_KEYS).getBytes(UTF_16BE)),
                form("no last line end", ALL_KEYS.strip()),
                form("empty lines", "\n\n" + ALL_KEYS.replace("\n", "\n  \n\n")),
                form("trailing spaces", ALL_KEYS.replace("\n", "  \n")),
                form("trailing tabs", ALL_KEYS.replace("\n", "\t\n")),
                form("lines with only a tab", ALL_KEYS.replace("\n", "\n\t\n")),
                form("tab after a colon", ALL_KEYS.replace(": ", ":\t")),
                form("tab before a comment", ALL_KEYS.replace("\n", "\t# why\n")),
                form("no-break spaces", ALL_KEYS.replaceAll("(?m)(?<=^|[ :-]) ", "\u00a0")),
                form("comments", "# 🛷".repeat(1000) + "\n" + ALL_KEYS.replace("\n", " # why\n# and how\n")),
                form("a tag", "--- !!sledlens\n" + ALL_KEYS),
                form("document marks", "---\n" + ALL_KEYS + "...\n"),
                form("closing marks", ALL_KEYS + "---\n"),
                form("all indented", ALL_KEYS.indent(4)),
                form("list not indented", ALL_KEYS.replace("  - ", "- ").replace("\n    ", "\n  ")),
                form("one value for a list", ALL_KEYS.replace("[", "").replace("]", "")),
                form("block lists", ALL_KEYS.replace(" [", "\n  - ").replace("]", "")),
                form("sourceMap as a list", ALL_KEYS.replace("  /ci", "  - /ci").replace("  C:", "  - C:")),
                form("backslashes", ALL_KEYS.replace("out/app.yaml", ".\\out\\app.yaml")),
                form("folder with a slash", ALL_KEYS.replace("symbols", "./symbols/")),
                form("VS Code's variable", ALL_KEYS.replace("[symbols]", "${workspaceFolder}/symbols")),
                form("hex", ALL_KEYS.replace("17", "0X0011")),
                form("quoted number", ALL_KEYS.replace("17", "'17'")),
                form(
                        "letter case",
                        ALL_KEYS.replace("off", "OFF").replace("false", "No").replace("arm", "ARM")));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everySavedFormGivesTheSameSettings(byte[] content) throws IOException {
        LoadedSettings loaded = load(content);

        assertThat(loaded.problems()).isEmpty();
        Settings settings = loaded.settings();
        assertThat(settings.binaries())
                .containsExactly(
                        new BinarySetting(PathPattern.of(root, "build/server"), null, null, null),
                        new BinarySetting(PathPattern.of(root, "my build/libcafé.so"), 17, null, null),
                        new BinarySetting(
                                PathPattern.of(root, "out/app.debug"), null, root.resolve("out/app.yaml"), "arm64"));
        assertThat(settings.sourceMap())
                .containsExactly(entry("/ci/checkout", root), entry("C:\\work\\lib", root.resolveSibling("lib")));
        assertThat(settings.debugDirectories()).containsExactly(root.resolve("symbols"));
        assertThat(settings.traces()).containsExactly(PathPattern.of(root, "xray-log.server.*"));
        assertThat(settings.noSledLenses()).isEqualTo(NoSledLenses.OFF);
        assertThat(settings.inlayHints()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", "# nothing yet\n", "---\n", "{}", "binaries:\n#  - app\ntraces: []\n"})
    void aFileThatSetsNothingGivesTheDefaults(String text) throws IOException {
        assertThat(load(text.getBytes(UTF_8))).isEqualTo(new LoadedSettings(Settings.DEFAULTS, List.of(), false));
    }

    @Test
    void noFileGivesTheDefaults() {
        assertThat(SettingsLoader.load(root, List.of()))
                .isEqualTo(new LoadedSettings(Settings.DEFAULTS, List.of(), false));
    }

    @Test
    void namesThatYamlWouldConvertStayNames() throws IOException {
        assertThat(load("binaries: [on, no, 007, 1.10, 'null', a\u00a0b]".getBytes(UTF_8))
                        .settings()
                        .binaries())
                .extracting(binary -> binary.path().text())
                .containsExactly("on", "no", "007", "1.10", "null", "a\u00a0b");
    }

    @Test
    void tildeIsTheHomeFolder() throws IOException {
        Path home = Path.of(System.getProperty("user.home"));

        assertThat(load("debugDirectories: [~, ~/symbols, ~old]".getBytes(UTF_8))
                        .settings()
                        .debugDirectories())
                .containsExactly(home, home.resolve("symbols"), root.resolve("~old"));
    }

    @ParameterizedTest
    @CsvSource({"auto, AUTO", "all, ALL", "off, OFF", "false, OFF", "true, ALL"})
    void noSledLensesTakesEachWord(String word, NoSledLenses expected) throws IOException {
        assertThat(load(("noSledLenses: " + word).getBytes(UTF_8)).settings().noSledLenses())
                .isEqualTo(expected);
    }

    @Test
    void aWrongValueCostsOnlyItself() throws IOException {
        LoadedSettings loaded = load("binaries: [a, [b], c]\ntrace: x\ninlayHints: false".getBytes(UTF_8));

        assertThat(loaded.fileUnusable()).isFalse();
        assertThat(loaded.problems()).extracting(SettingsProblem::line).containsExactly(0, 1);
        assertThat(loaded.settings().binaries())
                .extracting(binary -> binary.path().text())
                .containsExactly("a", "c");
        assertThat(loaded.settings().inlayHints()).isFalse();
    }

    @Test
    void anotherEncodingIsRefusedByName() throws IOException {
        Files.write(file(), "binaries: café".getBytes(ISO_8859_1));

        assertUnusable("is not UTF-8 text; save it as UTF-8");
    }

    @Test
    void aLargeFileIsRefused() throws IOException {
        Files.writeString(file(), "#".repeat(SettingsLoader.MAX_SIZE + 1));

        assertUnusable("is larger than 256 KiB");
    }

    @Test
    void aFolderIsRefused() throws IOException {
        Files.createDirectory(file());

        assertUnusable("is a folder, not a file");
    }

    @Test
    void aDanglingSymlinkIsReported() throws IOException {
        Files.createSymbolicLink(file(), Path.of("gone"));

        assertUnusable("no such file");
    }

    @Test
    @Tag("toolchain")
    void aFifoIsRefusedWithoutBlocking() {
        Shell.run(root, "mkfifo " + SettingsLoader.FILE_NAME);

        assertUnusable("is not a regular file");
    }

    private void assertUnusable(String cause) {
        LoadedSettings loaded = SettingsLoader.load(root, List.of(Map.of("inlayHints", false)));

        assertThat(loaded.fileUnusable()).isTrue();
        assertThat(loaded.problems()).extracting(SettingsProblem::describe).containsExactly(file() + ":1: " + cause);
        assertThat(loaded.settings().inlayHints()).as("the client's setting").isFalse();
    }

    private static Named<byte[]> form(String name, String text) {
        return Named.of(name, text.getBytes(UTF_8));
    }

    private Path file() {
        return root.resolve(SettingsLoader.FILE_NAME);
    }

    private LoadedSettings load(byte[] content) throws IOException {
        Files.write(file(), content);
        return SettingsLoader.load(root, List.of());
    }
}
