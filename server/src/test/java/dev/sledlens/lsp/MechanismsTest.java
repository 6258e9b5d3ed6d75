package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The builds of testdata/mechanisms/jobs.c in an editor. What is expected follows from that source and from build.sh. */
class MechanismsTest {
    @TempDir
    Path folder;

    private Project project(String build) throws IOException {
        return new Project(folder).add("mechanisms/jobs.c").put("mechanisms/jobs-" + build, "jobs");
    }

    @Test
    void everyFunctionOfAProfiledBuildHasItsSiteOrAReason() throws IOException {
        try (TestClient client = project("mcount").edit()) {
            assertThat(client.open("jobs.c").lenses())
                    .containsExactly(
                            "7: mcount: no site · inlined into 2 functions",
                            "12: mcount · 1 site · as scale.constprop.0",
                            "19: mcount · 1 site",
                            "29: mcount · 1 site · also inlined into 1 function",
                            "33: mcount · 1 site",
                            "37: mcount: no site · probably marked no_instrument_function",
                            "41: mcount · 1 site",
                            "48: mcount · 1 site",
                            "54: mcount · 1 site");
        }
    }

    @ParameterizedTest
    @CsvSource({"patchable, 5", "aarch64, 5", "clang, 12"})
    void patchableNopsAreCountedAsTheFlagCountsThem(String build, int nops) throws IOException {
        try (TestClient client = project(build).edit()) {
            Tab jobs = client.open("jobs.c");
            for (String function : List.of("int check", "void finish", "int main", "int drain", "int flush")) {
                assertThat(jobs.lensesAt(function))
                        .containsExactly("patchable · " + nops + " nops at entry · 2 before");
            }
        }
    }

    @Test
    void anotherArchitectureHasItsTableReadAndIsToldWhatIsNot() throws IOException {
        try (TestClient client = project("riscv").edit()) {
            assertThat(client.open("jobs.c").lensesAt("int check")).containsExactly("patchable");
            assertThat(client.status().get("text").getAsString())
                    .contains("calls of mcount are not read in riscv64 code", "not counted in riscv64 code");
        }
    }

    @Test
    void theHooksOfAnInlinedFunctionAreNotThoseOfItsHolder() throws IOException {
        try (TestClient client = project("hooks").edit()) {
            Tab jobs = client.open("jobs.c");
            assertThat(jobs.lensesAt("int check")).containsExactly("instrument-functions · 1 enter · 1 exit");
            assertThat(jobs.hints()).contains("25: inlined entry · inlined exit", "8: exit");
        }
    }

    @Test
    void severalMechanismsShareOneLens() throws IOException {
        try (TestClient client = project("both").edit()) {
            Tab jobs = client.open("jobs.c");
            assertThat(jobs.lensesAt("int scale"))
                    .containsExactly("patchable · 5 nops at entry | mcount · 1 site · as scale.constprop.0");
            assertThat(jobs.lensesAt("int square"))
                    .containsExactly("patchable, mcount: no site · inlined into 2 functions");
            assertThat(jobs.hover("finish(void)")).containsOnlyOnce("bpftrace");
            assertThat(client.symbols("finish")).hasSize(1);
        }
    }

    @Test
    void theHoverNamesTheSymbolsAndHoldersAndGivesCommands() throws IOException {
        try (TestClient client = project("mcount").edit()) {
            Tab jobs = client.open("jobs.c");
            assertThat(jobs.hover("scale(int"))
                    .contains(
                            "Symbol: `scale.constprop.0`",
                            "other arguments",
                            "uftrace --demangle=no -F '^(scale\\.constprop\\.0)$' ");
            assertThat(jobs.hover("twice(int")).contains("Symbol: `twice`", "Also inlined into `main`.");
            assertThat(jobs.hover("square(int"))
                    .contains("Inlined into `main`, `check`.", "Attach to them with", "(main|check)");
            assertThat(jobs.actions("int twice"))
                    .noneMatch(action -> action.getTitle().contains("instrument twice"));
        }
    }

    @Test
    void uftraceIsNotOfferedWhereItWouldPatchBeforeTheFunction() throws IOException {
        try (TestClient client = project("patchable").edit()) {
            assertThat(client.open("jobs.c").hover("check(int"))
                    .contains("gdb ")
                    .doesNotContain("uftrace");
        }
    }

    @Test
    void lensesFollowEditsAndSearchFindsAClone() throws IOException {
        try (TestClient client = project("mcount").edit()) {
            Tab jobs = client.open("jobs.c");
            jobs.replace("volatile int done;", "volatile int done;\n\n");
            jobs.replace("done = 1;", "done = 2;");

            assertThat(jobs.lenses())
                    .contains("14: mcount · 1 site · as scale.constprop.0", "35: mcount · 1 site · stale");
            assertThat(client.symbols("scale")).singleElement().satisfies(symbol -> {
                assertThat(symbol.getName()).isEqualTo("scale.constprop.0");
                assertThat(symbol.getLocation().getLeft().getRange().getStart().getLine())
                        .isEqualTo(13);
            });
        }
    }

    @Test
    void aRebuildIsComparedByName() throws IOException {
        Project project = project("unoptimized");
        try (TestClient client = project.edit()) {
            client.open("jobs.c").lenses();
            project.put("mechanisms/jobs-mcount", "jobs");
            client.reextract();

            // square is inlined now; that scale has become a clone is no change.
            TestClient.eventually(() -> assertThat(client.status().get("text").getAsString())
                    .contains("last rebuild: 0 functions gained mcount sites, 1 lost them"));
        }
    }

    @Test
    void aPlainBinaryHasLensesOnlyWhileUprobesAreAskedFor() throws IOException {
        try (TestClient client = project("plain").edit()) {
            Tab jobs = client.open("jobs.c");
            assertThat(jobs.lenses()).isEmpty();

            client.configure(Map.of("uprobeLenses", true));
            TestClient.eventually(() -> assertThat(jobs.lenses())
                    .contains(
                            "7: uprobe: no site · inlined into 2 functions",
                            "12: uprobe · as scale.constprop.0",
                            "29: uprobe · also inlined into 1 function",
                            "37: uprobe"));

            client.configure(Map.of("uprobeLenses", false));
            TestClient.eventually(() -> assertThat(jobs.lenses()).isEmpty());
        }
    }
}
