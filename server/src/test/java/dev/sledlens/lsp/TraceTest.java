package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures are llvm-xray's, from testdata/traces/basic.csv and testdata/demo/account.csv. Self times, and a
 * recursion's total, are summed from the records that {@code llvm-xray convert} prints.
 */
class TraceTest {
    private static final String RECURSE = "36 calls · median 1.3 µs · p99 4.4 µs · total 31.7 µs · self 31.7 µs (17%)";
    private static final String SPIN = "12 calls · median 471 ns · p99 581 ns · total 5.8 µs · self 5.8 µs (3%)";

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void buildAndRun() throws IOException {
        project = Project.workload(folder).put("traces/basic.xray", "run.xray");
    }

    @Test
    void aLoadedLogGivesEachFunctionASecondLensUntilItIsCleared() throws IOException {
        try (TestClient client = project.edit()) {
            Tab source = client.open("workload.cpp");
            JsonObject status = client.command("sledlens.loadTrace", "run.xray").getAsJsonObject();

            assertThat(status.get("trace").getAsString())
                    .isEqualTo(project.path("run.xray").toString());
            assertThat(source.lensesAt("int recurse"))
                    .containsExactly("XRay #1 · 1 entry · 1 exit · 0 tail · always-instrument", RECURSE);
            assertThat(traceLens(source, "void typed_event")).isEqualTo("not in this trace");
            assertThat(traceLens(client.open("library.cpp"), "int spin")).isEqualTo(SPIN);
            assertThat(source.hover("recurse(")).contains("min 421 ns", "p90 2.5 µs", "max 4.4 µs", "█");
            assertThat(client.inbox.messages).isEmpty();

            client.command("sledlens.clearTrace");
            assertThat(source.lensesAt("int recurse")).hasSize(1);
        }
    }

    @Test
    void aLogSettlesALibrarysPackedIds() throws IOException {
        try (TestClient client = project.edit()) {
            Tab library = client.open("library.cpp");
            assertThat(library.hover("spin(")).contains("if this is library 1");

            client.command("sledlens.loadTrace", "run.xray");

            assertThat(library.hover("spin(")).contains("#16777217", "as library 1 of the loaded trace");
        }
    }

    @Test
    void aLogIsNamedAsInTheSettings() throws IOException {
        Path log = project.path("run.xray");
        String fromHome = "~/" + Path.of(System.getProperty("user.home")).relativize(log);
        try (TestClient client = project.edit()) {
            for (String written : List.of(fromHome, "${workspaceFolder}/run.xray")) {
                client.command("sledlens.clearTrace");
                client.command("sledlens.loadTrace", written);

                assertThat(client.inbox.messages).noneMatch(message -> message.startsWith("Error"));
                assertThat(client.status().get("trace").getAsString()).isEqualTo(log.toString());
            }
        }
    }

    @Test
    void aLogLoadedBeforeTheClientsSettingsArriveWinsOverThem() throws IOException {
        project.put("traces/fdr.xray", "other.xray");
        try (TestClient client = TestClient.inProcess()) {
            client.inbox.section = uri -> Map.of("traces", "other.xray");
            client.inbox.sectionReady = new CompletableFuture<>();
            client.initialize(TestClient.params(folder));
            var loaded = client.server
                    .getWorkspaceService()
                    .executeCommand(new ExecuteCommandParams("sledlens.loadTrace", List.of("run.xray")));

            client.inbox.sectionReady.complete(null);
            TestClient.answer(loaded);

            assertThat(traceLens(client.open("workload.cpp"), "int recurse")).isEqualTo(RECURSE);
        }
    }

    @Test
    void theHottestFunctionsComeWithTheirPlaces() throws IOException {
        try (TestClient client = project.settings("traces: run.xray").edit()) {
            JsonArray hottest = TestClient.answer(client.server.hottest(Map.of("limit", 2)));

            assertThat(hottest)
                    .extracting(item -> item.getAsJsonObject().get("label").getAsString())
                    .containsExactly("#8 work(void*)", "#2 logs_argument(int)");
            assertThat(hottest.get(0)
                            .getAsJsonObject()
                            .getAsJsonObject("location")
                            .get("line")
                            .getAsInt())
                    .isEqualTo(50);
        }
    }

    @Test
    void theDemosLogIsCurrentWhicheverFileACheckoutWroteFirst() throws IOException {
        Project demo = new Project(TestData.copy("demo", folder.resolve("clone")))
                .date("xray-log.demo", Duration.ofMillis(300), "demo");
        try (TestClient client = demo.edit()) {
            client.command(
                    "sledlens.loadTrace", demo.path("xray-log.demo").toUri().toString());

            assertThat(traceLens(client.open("book.h"), "void add"))
                    .startsWith("50 calls · ")
                    .contains("total 30.2 µs")
                    .endsWith("%)");
            assertThat(client.inbox.messages).isEmpty();
        }
    }

    @Test
    void aLogFromTheRuntimeIsOlderByAnyMargin() throws IOException {
        Files.setPosixFilePermissions(project.path("run.xray"), PosixFilePermissions.fromString("rw-------"));
        try (TestClient client =
                project.date("run.xray", Duration.ofMillis(300), "workload").edit()) {
            client.command("sledlens.loadTrace", "run.xray");

            assertThat(traceLens(client.open("workload.cpp"), "int recurse")).isEqualTo(RECURSE + " · unverified");
            assertThat(client.inbox.messages).anyMatch(message -> message.contains("is older than workload"));
        }
    }

    @Test
    void theNewestMatchIsShownAsRunsFinish() throws IOException {
        try (TestClient client = project.settings("traces: ['xray-log.*']").edit()) {
            Tab source = client.open("workload.cpp");
            assertThat(client.status().get("text").getAsString()).contains("xray-log.*: matches no log");

            project.put("traces/basic.xray", "xray-log.workload.zzz");
            eventually(() -> assertThat(source.lensesAt("int recurse")).contains(RECURSE));

            client.command("sledlens.clearTrace");
            client.reextract();
            assertThat(source.lensesAt("int recurse")).hasSize(1);

            project.put("traces/fdr.xray", "xray-log.workload.aaa");
            eventually(() ->
                    assertThat(source.lensesAt("int recurse")).last().asString().startsWith("540 calls"));
        }
    }

    @Test
    void afterARebuildNumbersStayWithTheirFunctionsAndAreStale() throws IOException {
        try (TestClient client = project.edit()) {
            Tab source = client.open("workload.cpp");
            client.command("sledlens.loadTrace", "run.xray");

            project.put("workspace/workload-next", "workload");
            assertThat(client.reextract().get("text").getAsString()).contains("from before the last rebuild");
            client.command("sledlens.loadTrace", "run.xray");

            assertThat(source.lensesAt("int recurse"))
                    .containsExactly("XRay #2 · 1 entry · 1 exit · 0 tail · always-instrument", RECURSE + " · stale");
            assertThat(traceLens(client.open("library.cpp"), "int spin")).isEqualTo(SPIN);
        }
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void numbersDoNotMoveOntoAnotherBuildThatComesIntoUse(boolean cleaned) throws IOException {
        project.put("workspace/workload-next", "debug/workload")
                .date("debug/workload", Duration.ofMinutes(1), "workload");
        try (TestClient client = project.edit()) {
            Tab source = client.open("workload.cpp");
            client.command("sledlens.loadTrace", "run.xray");
            assertThat(traceLens(source, "int recurse")).isEqualTo(RECURSE);

            if (cleaned) {
                Files.delete(project.path("workload"));
            } else {
                project.date("debug/workload", Duration.ofMinutes(-1), "run.xray");
            }

            assertThat(client.reextract().get("text").getAsString()).contains("is hidden", "took the place of");
            assertThat(source.lensesAt("int recurse"))
                    .singleElement()
                    .asString()
                    .startsWith("XRay #2");
            assertThat(source.lenses()).allMatch(title -> title.contains(": XRay"));
        }
    }

    @Test
    void aLogThatGrowsAfterARebuildIsStillOfTheOldBuild() throws IOException {
        try (TestClient client = project.putCut("traces/basic.xray", "run.xray", 1024)
                .settings("traces: run.xray")
                .edit()) {
            Tab source = client.open("workload.cpp");
            assertThat(traceLens(source, "int recurse")).doesNotContain("36 calls", "stale");

            project.put("workspace/workload-next", "workload").put("traces/basic.xray", "run.xray");
            client.reextract();

            assertThat(traceLens(source, "int recurse")).isEqualTo(RECURSE + " · stale");
        }
    }

    @Test
    void aLogLoadedBeforeItsBuildWasNoticedIsOfThatBuild() throws IOException {
        try (TestClient client =
                project.put("workspace/workload-next", "workload").edit()) {
            Tab source = client.open("workload.cpp");
            assertThat(source.lensesAt("int recurse")).first().asString().startsWith("XRay #2");

            project.put("workspace/workload", "workload").put("traces/basic.xray", "run.xray");
            client.command("sledlens.loadTrace", "run.xray");

            assertThat(traceLens(source, "int recurse")).isEqualTo(RECURSE);
        }
    }

    @Test
    void ofTwoLibrariesNeitherIsGuessed() throws IOException {
        project.add("workspace/calc.h", "workspace/plugin.cpp", "workspace/libplugin.so");
        try (TestClient client = project.edit()) {
            Tab library = client.open("library.cpp");
            client.command("sledlens.loadTrace", "run.xray");
            assertThat(library.lensesAt("int spin")).hasSize(1);
            assertThat(client.inbox.messages)
                    .singleElement()
                    .asString()
                    .contains("libtraced.so", "libplugin.so", "objectId: 1");

            project.settings("binaries: [workload, libplugin.so, {path: libtraced.so, objectId: 1}]");
            client.reextract();

            assertThat(traceLens(library, "int spin")).isEqualTo(SPIN);
            assertThat(traceLens(client.open("plugin.cpp"), "int plug")).isEqualTo("not in this trace");
        }
    }

    @Test
    void anObjectIdOverrulesAnEarlierGuess() throws IOException {
        project.add("workspace/calc.h", "workspace/plugin.cpp", "workspace/libplugin.so")
                .settings("binaries: [workload, libplugin.so]\ntraces: run.xray");
        try (TestClient client = project.edit()) {
            Tab plugin = client.open("plugin.cpp");
            assertThat(traceLens(plugin, "int plug")).startsWith(SPIN);

            project.settings("binaries: [workload, libplugin.so, {path: libtraced.so, objectId: 1}]\ntraces: run.xray");
            client.reextract();

            assertThat(traceLens(plugin, "int plug")).isEqualTo("not in this trace");
        }
    }

    @Test
    void aLogOfAnotherProgramIsSaidToBeSoForAsLongAsItIsShown() throws IOException {
        Project demo = new Project(TestData.copy("demo", folder.resolve("clone"))).put("traces/basic.xray", "run.xray");
        try (TestClient client = demo.edit()) {
            client.command("sledlens.loadTrace", "run.xray");

            assertThat(client.inbox.messages)
                    .anyMatch(message -> message.contains("holds IDs that demo lacks, such as #8"));
            assertThat(client.reextract().get("text").getAsString())
                    .contains("holds IDs that demo lacks", "library 1, which is not loaded");
            assertThat(client.open("demo.cpp").lensesAt("int match")).hasSize(1);
        }
    }

    @Test
    void aLogIsOfTheProgramThatItFitsOrIsNamedAfter() throws IOException {
        project.add("workspace/calc.cpp", "workspace/calc").put("traces/basic.xray", "xray-log.workload.Ab12Cd");
        try (TestClient client = project.edit()) {
            Tab source = client.open("workload.cpp");
            client.command("sledlens.loadTrace", "run.xray");
            assertThat(traceLens(source, "int recurse")).startsWith(RECURSE);

            client.command("sledlens.loadTrace", "xray-log.workload.Ab12Cd");

            assertThat(traceLens(source, "int recurse")).isEqualTo(RECURSE);
            assertThat(client.open("calc.cpp").lensesAt("int sum")).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "basic.xray, 0, patch_premain=true, not in this trace",
        "basic.xray, 32, func_duration_threshold_us=0, not in this trace",
        "basic.xray, 4010, is cut short, calls",
        "basic-throw.xray, 8096, 6 calls left without an exit record, 36 calls"
    })
    void aFlawedLogGivesWhatItHoldsAndAWarning(String log, int length, String warning, String lens) throws IOException {
        try (TestClient client =
                project.putCut("traces/" + log, "run.xray", length).edit()) {
            client.command("sledlens.loadTrace", "run.xray");

            assertThat(client.inbox.messages)
                    .anyMatch(message -> message.startsWith("Warning: ") && message.contains(warning));
            assertThat(traceLens(client.open("workload.cpp"), "int recurse")).contains(lens);
        }
    }

    @ParameterizedTest
    @CsvSource({"profiling.xray, profiling mode", "missing.xray, no such file", "workload.cpp, not an XRay log"})
    void aRefusedLogLeavesTheOneThatIsShown(String log, String cause) throws IOException {
        try (TestClient client = project.add("traces/profiling.xray").edit()) {
            client.command("sledlens.loadTrace", "run.xray");

            assertThat(client.command("sledlens.loadTrace", log).isJsonNull()).isTrue();
            assertThat(client.inbox.messages)
                    .singleElement()
                    .asString()
                    .startsWith("Error: ")
                    .contains(log, cause);
            assertThat(traceLens(client.open("workload.cpp"), "int recurse")).isEqualTo(RECURSE);
        }
    }

    @Test
    void aRefusedMatchStaysInTheStatus() throws IOException {
        try (TestClient client = project.add("traces/profiling.xray")
                .settings("traces: profiling.xray")
                .edit()) {
            assertThat(client.status().get("text").getAsString()).contains("profiling mode");

            JsonObject later = client.command("sledlens.selectBinary").getAsJsonObject();

            assertThat(later.get("text").getAsString()).contains("profiling mode");
        }
    }

    private static String traceLens(Tab tab, String piece) {
        List<String> lenses = tab.lensesAt(piece);
        assertThat(lenses).hasSize(2);
        return lenses.get(1);
    }
}
