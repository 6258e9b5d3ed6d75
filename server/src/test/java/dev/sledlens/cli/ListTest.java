package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.gson.JsonObject;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListTest {
    private static final Path CALC = TestData.path("workspace");

    @TempDir
    Path folder;

    @Test
    void aFunctionIsOneLine() {
        assertThat(Call.in(CALC, "list", "calc", "--id", "2").quietOut())
                .isEqualTo("#2  parse(int, int)  1 entry · 1 exit · 1 tail · always-instrument  calc.cpp:9\n");
        assertThat(Call.in(CALC, "list", "calc", "--id", "2", "--json").quietOut())
                .isEqualTo(
                        """
                {"id":2,"name":"parse(int, int)","symbol":"_Z5parseii","address":"0x2015f0","file":"calc.cpp","line":9,\
                "alwaysInstrument":true,"sleds":[{"kind":"function-enter","address":"0x2015f0","line":9},\
                {"kind":"tail-exit","address":"0x20161a","line":11},{"kind":"function-exit","address":"0x201630","line":16}]}
                """);
    }

    @Test
    void whatIsUnknownIsNull() {
        Call call = Call.in(CALC, "list", "calc-without-g", "--name", "sum", "--json");

        assertThat(call.columns("id", "name", "file", "line")).containsExactly("3\tsum(int)\tnull\tnull");
        assertThat(call.errors()).contains("build with -g");
    }

    @ParameterizedTest
    @CsvSource({"twice, 10 11", "TWICE, 10 11", "_Z3sumi, 3", "größe, 5", "'parse(int, int)', 2", "twice(, 10 11"})
    void aNameIsAnyPartOfOne(String name, String ids) {
        assertThat(Call.in(CALC, "list", "calc", "--name", name, "--json").columns("id"))
                .containsExactly(ids.split(" "));
    }

    @Test
    void aNameThatNoFunctionHasIsSaidToBeSo() {
        Call call = Call.in(CALC, "list", "calc", "--name", "nothing");

        assertThat(call.json()).isEmpty();
        assertThat(call.errors()).contains("no instrumented function has \"nothing\" in its name");
    }

    @Test
    void aPackedIdIsFoundInALibraryBesideTheProgram() throws IOException {
        Project.workload(folder).settings("binaries: [workload, {path: libtraced.so, objectId: 1}]");

        assertThat(Call.in(folder, "list", "workload", "--id", "16777218").quietOut())
                .startsWith("#2  in_library(int)")
                .contains("library.cpp:8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "basic-throw", "fdr", "fdr-throw"})
    void callsAndTimesAreThoseOfLlvmXrayAccount(String log) throws IOException {
        Project.workload(folder).put("traces/" + log + ".xray", "log");

        assertAgree(
                Call.in(folder, "list", "workload", "--trace", "log", "--json"),
                TestData.lines("traces/" + log + ".csv"));
    }

    @Test
    void ofTheLogsThatAGlobGivesTheNewestIsRead() throws IOException {
        Project.workload(folder).put("traces/basic.xray", "xray-log.workload.b");
        for (String older : List.of("xray-log.workload.a", "xray-log.workload.c")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(older)), FileTime.fromMillis(0));
        }
        Call call = Call.in(
                folder,
                "list",
                "workload",
                "--json",
                "--trace",
                "xray-log.workload.a",
                "xray-log.workload.b",
                "xray-log.workload.c");

        assertAgree(call, TestData.lines("traces/basic.csv"));
        assertThat(call.errors()).contains("xray-log.workload.b is used, as the newest of 3 logs");
    }

    @Test
    void librariesAreFoundBesideAProgramThatTheSettingsDoNotKnow() throws IOException {
        Project.calc(folder).settings("binaries: build/calc");
        Project.workload(folder.resolve("other")).put("traces/basic.xray", "log");

        assertThat(Call.in(folder, "list", "other/workload", "--trace", "other/log")
                        .quietOut())
                .contains("spin(int)  12 calls");
    }

    @Test
    void aPlainIdStaysTheProgramsWhenALogBringsInItsLibraries() throws IOException {
        Project.workload(folder).put("traces/basic.xray", "log");

        assertThat(Call.in(folder, "list", "workload", "--id", "1", "--trace", "log", "--json")
                        .columns("calls"))
                .containsExactly("36");
    }

    @Test
    void aLibraryDoesNotTakeCallsThatMayBeAnothers() throws IOException {
        Project.workload(folder).add("workspace/libplugin.so").put("traces/basic.xray", "log");
        Call call = Call.in(folder, "list", "libplugin.so", "--trace", "log", "--json");

        assertThat(call.columns("calls")).containsExactly("null", "null");
        assertThat(call.errors()).contains("may be libplugin.so or libtraced.so", "objectId: 1");
    }

    /** With the rows of llvm-xray account's CSV, which has seven digits, and in the order of their sums. */
    static void assertAgree(Call list, List<String> account) {
        List<JsonObject> traced = list.json().stream()
                .filter(row -> row.get("calls").getAsLong() > 0)
                .toList();
        Map<String, String[]> expected = account.stream()
                .skip(1)
                .map(row -> row.split(","))
                .collect(Collectors.toMap(row -> row[0], row -> row));

        assertThat(traced).hasSize(expected.size());
        assertThat(traced)
                .extracting(row -> -row.get("totalSeconds").getAsDouble())
                .isSorted();
        List<String> keys = List.of("min", "median", "p90", "p99", "max", "sum");
        for (JsonObject row : traced) {
            String[] llvm = expected.get(
                    row.get(row.has("packedId") ? "packedId" : "id").getAsString());
            assertThat(row.get("calls").getAsString()).isEqualTo(llvm[1]);
            for (int i = 0; i < keys.size(); i++) {
                assertThat(row.getAsJsonObject("seconds").get(keys.get(i)).getAsDouble())
                        .as("%s of %s", keys.get(i), row.get("name"))
                        .isCloseTo(Double.parseDouble(llvm[2 + i]), withinPercentage(i >= 1 && i <= 3 ? 1 : 0.0001));
            }
        }
    }
}
