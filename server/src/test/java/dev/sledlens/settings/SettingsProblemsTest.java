package dev.sledlens.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What each slip in the settings file is told, and where. */
class SettingsProblemsTest {
    private static final Path ROOT = Path.of("workspace").toAbsolutePath();

    /** In each text, « and » enclose what the editor should underline. */
    static List<Arguments> slips() {
        return List.of(
                arguments("inlayHints: true\n«binary»: app", "unknown key \"binary\"; did you mean \"binaries\"?"),
                arguments("\uFEFF«binary»: app", "did you mean \"binaries\"?"),
                arguments("# 🛷\r\n\r\n{traces: 🛷🛷, «binary»: app}", "did you mean \"binaries\"?"),
                arguments("binaries:\n  - path: a\n    «objectID»: 1", "did you mean \"objectId\"?"),
                arguments("binaries:\n  - «pth»: a", "did you mean \"path\"?"),
                arguments("binaries: a\n«objectId»: 1", "it belongs in an entry of binaries"),
                arguments("binaries:\n  - path: a\n    «traces»: b", "it belongs at the top level"),
                arguments("traces: a\n«traces»: b", "duplicate key \"traces\"; the first, on line 1, is used"),
                arguments("sourceMap:\n  /a: x\n  «/a»: y", "duplicate key \"/a\""),
                arguments("binaries:\n  - «map: a.yaml»", "this entry has no \"path\""),
                arguments("binaries: {path: a, objectId: «256»}", "a whole number from 0 to 255, found \"256\""),
                arguments("binaries: {path: a, objectId: «-1»}", "a whole number from 0 to 255"),
                arguments("binaries: {path: a, objectId: «one»}", "a whole number from 0 to 255"),
                arguments("noSledLenses: «some»", "expected auto, all or off, found \"some\""),
                arguments("inlayHints: «[exit]»", "expected true or false, found a list"),
                arguments("sourceMap: «/ci/checkout»", "entries such as \"/ci/checkout: .\""),
                arguments("sourceMap:\n  /ci:«»\ntraces: a", "expected a path, found nothing"),
                arguments("binaries: «\"build\\app\"»", "use single quotes or forward slashes"),
                arguments("binaries: \"C:\\«work\"»", "use single quotes or forward slashes"),
                arguments("binaries:\n«\t- app»", "does not allow a tab here; use spaces"),
                arguments("«binaries:app»", "with a space after the colon"),
                arguments("«binaries = app»", "with a space after the colon"),
                arguments("traces: a\n«binaries:app»\ninlayHints: true", "with a space after the colon"),
                arguments("binaries:\n  «-build/a»\n  -build/b", "needs a space after its dash"),
                arguments("binaries: «“build/app”»", "use straight quotes"),
                arguments("binaries: «$HOME/build/app»", "variables are not expanded"),
                arguments("debugDirectories: «${env:BUILD}/symbols»", "variables are not expanded"),
                arguments("binaries: *«.so»", "needs quotes"),
                arguments("binaries: [build/«{a,b}]»", "needs quotes"),
                arguments("binaries: «\"app»\ntraces: a\n", "not valid YAML"),
                arguments("binaries: «[a, b»\n", "not valid YAML"),
                arguments("binaries: a\n---\n«traces: b»", "a second YAML document"),
                arguments("binaries: a«\u001b»[0m", "does not allow the character U+001B"));
    }

    @ParameterizedTest
    @MethodSource("slips")
    void aSlipIsUnderlinedAndExplained(String marked, String message) {
        String before = marked.substring(0, marked.indexOf('«'));
        int line = (int) before.chars().filter(c -> c == '\n').count();
        int column = before.length() - before.lastIndexOf('\n') - 1;
        int length = marked.indexOf('»') - marked.indexOf('«') - 1;

        assertThat(SettingsLoader.check(ROOT, marked.replace("«", "").replace("»", "")))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.message()).contains(message);
                    assertThat(List.of(problem.line(), problem.column(), problem.endColumn()))
                            .isEqualTo(List.of(line, column, column + length));
                });
    }

    @ParameterizedTest
    @CsvSource({
        "Binaries, binaries",
        "bins, binaries",
        "source_map, sourceMap",
        "sourceMappings, sourceMap",
        "debugDirs, debugDirectories",
        "debug-directories, debugDirectories",
        "tarces, traces",
        "hints, inlayHints",
        "lenses, noSledLenses"
    })
    void anUnknownKeyIsGivenTheNearest(String key, String nearest) {
        assertThat(onlyMessage(key + ": x")).startsWith("unknown key \"" + key).contains('"' + nearest + '"');
    }

    @Test
    void aMessageCannotCarryTerminalEscapesOrLines() {
        assertThat(onlyMessage("inlayHints: \"\\e[2J\\nx\"")).endsWith("found \"?[2J?x\"");
        assertThat(onlyMessage("inlayHints: " + "x".repeat(10_000))).hasSize(301);
    }

    @Test
    void inputPastALimitIsRefused() {
        assertThat(onlyMessage("#".repeat(SettingsLoader.MAX_SIZE + 1))).isEqualTo("is larger than 256 KiB");
        assertThat(onlyMessage("binaries: " + "[".repeat(100_000))).isEqualTo("nested more than 16 deep");
        assertThat(onlyMessage("traces: [&a x" + ", *a".repeat(51) + "]")).isEqualTo("more than 50 aliases");
        assertThat(onlyMessage("traces: &a [*a]")).contains("alias without an anchor");
        assertThat(onlyMessage("traces: " + "x".repeat(4097))).endsWith("longer than 4096 characters");
        assertThat(onlyMessage("traces: x" + "{a,b}".repeat(9))).endsWith("more than 256 choices");
        assertThat(SettingsLoader.check(ROOT, "unknown: x\n".repeat(1000))).hasSize(SettingsLoader.MAX_PROBLEMS);
    }

    @Test
    void inputAtALimitIsAccepted() {
        assertThat(SettingsLoader.check(ROOT, "traces: [&a x" + ", *a".repeat(50) + "]"))
                .isEmpty();
        assertThat(SettingsLoader.check(ROOT, "traces: " + "x".repeat(4096))).isEmpty();
        assertThat(SettingsLoader.check(ROOT, "traces: x" + "{a,b}".repeat(8))).isEmpty();
    }

    private static String onlyMessage(String text) {
        List<SettingsProblem> problems = SettingsLoader.check(ROOT, text);
        assertThat(problems).hasSize(1);
        return problems.get(0).message();
    }
}
