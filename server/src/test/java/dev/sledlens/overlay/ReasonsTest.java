package dev.sledlens.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Why functions have no sleds. IDs are those of llvm-xray and sizes those of llvm-nm, both in testdata/reasons. */
class ReasonsTest {
    @TempDir
    Path folder;

    private TestClient client;

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"lld", "bfd"})
    void eachReasonHasItsLens(String linker) throws IOException {
        start(linker, "auto");
        assertThat(client.open("reasons.cpp").lenses())
                .containsExactly(
                        "7: XRay: no sleds · inlined into 2 functions",
                        "12: XRay: no sleds · inlined into 1 function",
                        "18: XRay: no sleds · inlined into 1 function",
                        "23: XRay: no sleds · dropped by the linker",
                        "30: XRay: no sleds · marked never-instrument",
                        "37: " + underThreshold("small(int)"),
                        "44: XRay: no sleds · probably excluded by an attribute or a list" + size("on_a_list()"),
                        "49: XRay ×2 · 2 entry · 2 exit · 0 tail · 2 of 3 instances",
                        "57: XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument",
                        "62: " + underThreshold("int no_instance<2>()"),
                        "66: " + traced(4),
                        "70: " + traced(5),
                        "76: " + traced(6));
        assertThat(client.open("reasons.c").lenses())
                .containsExactly(
                        "3: XRay: no sleds · inlined into 1 function",
                        "8: XRay: no sleds · dropped by the linker",
                        "16: XRay: no sleds · marked never-instrument",
                        "23: " + underThreshold("c_small"),
                        "28: " + traced(11));
        assertThat(client.open("no_xray.cpp").lenses())
                .containsExactly("3: XRay: no sleds · probably compiled without -fxray-instrument, or on a never list");
        assertThat(client.open("from_gcc.c").lenses())
                .containsExactly("1: XRay: no sleds · compiled by GCC, without -fxray-instrument");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lld", "bfd"})
    void anInlineFunctionIsTracedIfTheCopyThatTheLinkerKeptIs(String linker) throws IOException {
        start(linker, "all");
        Tab header = client.open("shared.h");
        assertThat(header.lenses())
                .containsExactly(
                        "5: " + traced(2),
                        "11: " + traced(1),
                        "17: " + traced(3),
                        "23: XRay: no sleds · probably compiled without -fxray-instrument");
        assertThat(header.hover("inlined_here_kept_without_debug_info"))
                .contains("XRay #1", "`_Z36inlined_here_kept_without_debug_infoi`");
    }

    @Test
    void theHoverSaysWhatToDo() throws IOException {
        start("lld", "auto");
        Tab source = client.open("reasons.cpp");
        assertThat(source.hover("inlined(int"))
                .contains("| `traced(int)` | XRay #4 |", "| `small(int)` | no sleds |", "`noinline`");
        assertThat(source.hover("dropped(int n) {\n  for")).contains("Nothing calls it");
        assertThat(source.hover("never(int")).contains("Remove its `xray_never_instrument`");
        assertThat(source.hover("small(int")).contains("`xray_always_instrument`", "`-fxray-instruction-threshold`");
        assertThat(source.hover("on_a_list")).contains("`-fxray-attr-list`");
        // The size in the reason is that of the largest instance, so that is the one to name.
        assertThat(source.hover("no_instance")).contains("`int no_instance<2>()`", "more from this line");
        assertThat(source.hover("some_instances"))
                .contains("2 of 3 instances have sleds. The rest: probably under the instruction threshold");
        assertThat(client.open("no_xray.cpp").hover("without_the_flag"))
                .contains("Compile the file with `-fxray-instrument`");
    }

    @Test
    void theReasonIsThatOfTheBuildWhateverIsTypedSince() throws IOException {
        start("lld", "auto");
        Tab source = client.open("reasons.cpp");
        source.replace("clang::xray_never_instrument, ", "");
        source.replace("int small(", "[[clang::xray_never_instrument]] int small(");
        assertThat(source.lensesAt("int never(")).containsExactly("XRay: no sleds · marked never-instrument · stale");
        assertThat(source.lensesAt("int small(")).containsExactly(underThreshold("small(int)") + " · stale");
    }

    @Test
    void actionsFitTheReason() throws IOException {
        start("lld", "auto");
        Tab source = client.open("reasons.c");
        source.replace("int c_dropped", "int just_typed(void) {\n  return 7;\n}\n\nint c_dropped");
        assertThat(actions(source, "sink * 5"))
                .containsExactly(
                        "quickfix: Always instrument c_inlined with XRay, and keep it from being inlined",
                        "refactor.rewrite: Never instrument c_inlined with XRay",
                        "refactor: Get the XRay attribute-list line of c_inlined",
                        "source: Re-extract XRay map");
        assertThat(actions(source, "c_small")).contains("quickfix: Always instrument c_small with XRay");
        assertThat(actions(source, "c_dropped")).noneMatch(action -> action.startsWith("quickfix"));
        assertThat(actions(source, "c_traced")).noneMatch(action -> action.contains("Always"));
        assertThat(actions(source, "return 7")).contains("refactor.rewrite: Never instrument just_typed with XRay");
        assertThat(actions(source, "volatile")).containsExactly("source: Re-extract XRay map");
    }

    @Test
    void accessorsOfAHeaderHaveAHoverButNoLens() throws IOException {
        start("lld", "auto");
        Tab header = client.open("accessors.h");
        assertThat(header.lenses())
                .containsExactly(
                        "17: " + traced(12),
                        "18: XRay: no sleds · inlined into 1 function",
                        "20: " + underThreshold("Box::turn()"));
        assertThat(header.hover("area")).contains("probably under the instruction threshold");
    }

    @Test
    void theSettingShowsAll() throws IOException {
        start("lld", "all");
        assertThat(client.open("accessors.h").codeLenses())
                .extracting(lens -> lens.getRange().getStart().getLine() + 1)
                .containsExactly(3, 7, 8, 9, 11, 17, 18, 20);
    }

    @Test
    void theSettingTurnsThemOff() throws IOException {
        start("lld", "off");
        Tab source = client.open("reasons.cpp");
        assertThat(source.lenses())
                .containsExactly(
                        "49: XRay ×2 · 2 entry · 2 exit · 0 tail",
                        "57: XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument",
                        "66: " + traced(4),
                        "70: " + traced(5),
                        "76: " + traced(6));
        assertThat(source.hover("small(int")).isNull();
    }

    private void start(String linker, String noSledLenses) throws IOException {
        TestData.copy("reasons", folder);
        Files.write(
                folder.resolve(".sledlens.yaml"),
                List.of("binaries: reasons-" + linker, "noSledLenses: " + noSledLenses));
        client = TestClient.start(folder);
    }

    private static List<String> actions(Tab tab, String place) {
        return tab.actions(place).stream()
                .map(action -> action.getKind() + ": " + action.getTitle())
                .toList();
    }

    private static String traced(int id) {
        return "XRay #" + id + " · 1 entry · 1 exit · 0 tail · always-instrument";
    }

    private static String underThreshold(String function) {
        return "XRay: no sleds · probably under the instruction threshold" + size(function);
    }

    private static String size(String function) {
        return TestData.lines("reasons/sizes.txt").stream()
                .map(line -> line.split(" ", 2))
                .filter(fields -> fields[1].equals(function))
                .map(fields -> " (" + fields[0] + " bytes)")
                .findFirst()
                .orElseThrow();
    }
}
