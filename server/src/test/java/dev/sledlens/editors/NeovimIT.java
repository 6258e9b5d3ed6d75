package dev.sledlens.editors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads the screens of neovim-session.lua, in which a real Neovim runs editors/neovim.lua and so the jar. */
@Tag("toolchain")
class NeovimIT {
    private static final String SUBMIT = "submit(char const*)";

    private static Path project;
    private static String mapBefore;
    private static String mapAfter;

    @BeforeAll
    static void runTheSession(@TempDir Path folder) throws IOException {
        project = TestData.copy("demo", folder.resolve("carnet d'ordres exécutés"));
        mapBefore = Files.readString(project.resolve("demo.yaml"));
        Shell.run(
                project,
                "XDG_STATE_HOME=$PWD/../state timeout 240 nvim --clean -l '%s' '%s'"
                        .formatted(
                                Path.of("src/test/resources/editors/neovim-session.lua")
                                        .toAbsolutePath(),
                                TestData.REPOSITORY.resolve("editors/neovim.lua")));
        mapAfter = Files.readString(project.resolve("demo.yaml"));
    }

    @Test
    void lensesStandAboveTheirFunctions() throws IOException {
        assertThat(screen("opened"))
                .contains("XRay #" + id(mapBefore, "match(Order)") + " · 1 entry · 1 exit · 0 tail\nint match(")
                .containsPattern("XRay #" + id(mapBefore, SUBMIT) + " · 1 entry · 1 exit · 1 tail.*\nvoid submit")
                .containsPattern("XRay: no sleds.*\nint fill_count")
                .containsPattern("probe book:fill.*\nPROBE");
    }

    @Test
    void hintsMarkTheTailCall() throws IOException {
        assertThat(screen("opened")).containsPattern("match\\(order\\); +tail\n");
    }

    @Test
    void hoverGivesTheIdAndEachSledsAddress() throws IOException {
        assertThat(screen("hover"))
                .contains(SUBMIT, "_Z6submitPKc", "#" + id(mapBefore, SUBMIT))
                .contains(addresses(mapBefore, SUBMIT));
    }

    @Test
    void aClickOnALensListsTheSleds() throws IOException {
        assertThat(screen("click")).contains(addresses(mapBefore, SUBMIT));
    }

    @Test
    void aClickOnATemplatesLensListsItsInstancesByTheirExactNames() throws IOException {
        for (String instance : List.of("Book<Fill, 256>::add(Fill const&)", "Book<Order, 64>::add(Order const&)")) {
            assertThat(screen("instances"))
                    .contains("#" + id(mapBefore, instance) + " " + instance)
                    .contains(addresses(mapBefore, instance));
        }
    }

    @Test
    void aSymbolSearchFindsAnId() throws IOException {
        assertThat(id(mapBefore, "match(Order)")).isEqualTo("2");
        assertThat(screen("symbols")).containsPattern("demo.cpp\\|33 .*match\\(Order\\)");
    }

    @Test
    void aRebuildBringsNewCountsAndIdsUnasked() throws IOException {
        String counts = " · 1 entry · 1 exit · 0 tail · always-instrument\n";
        assertThat(id(mapAfter, "cancel_all()")).isNotEqualTo(id(mapBefore, "cancel_all()"));

        assertThat(screen("edited")).contains("stale");
        assertThat(screen("rebuilt"))
                .contains("XRay #" + id(mapAfter, "fill_count()") + counts + "int fill_count")
                .contains("XRay #" + id(mapAfter, "cancel_all()") + counts + "void cancel_all")
                .containsPattern("return fills.size; +exit\n")
                .doesNotContain("· stale");
    }

    @Test
    void besideClangdBothAnswerAndNeitherHidesTheOther() throws IOException {
        assertThat(screen("both"))
                .containsPattern("match\\(sell: ?order\\); +tail\n")
                .containsPattern("XRay #" + id(mapAfter, SUBMIT) + " .*\nvoid submit");
        assertThat(screen("both-hovers")).contains("# clangd", "Parameters", "# sledlens", "_Z6submitPKc");
        assertThat(screen("definition")).containsPattern("\\s33,5\\s");
    }

    @Test
    void theUserCommandTurnsTheOverlayOff() throws IOException {
        assertThat(screen("off")).contains("void submit").doesNotContain("XRay #", "XRay:", "probe book:fill");
    }

    private static String screen(String step) throws IOException {
        return Files.readString(project.resolve(step + ".screen"));
    }

    private static String id(String map, String function) {
        return field(map, function, "id").get(0);
    }

    private static List<String> addresses(String map, String function) {
        return field(map, function, "address");
    }

    /** One field of each of a function's sleds in llvm-xray's map. */
    private static List<String> field(String map, String function, String name) {
        List<String> values = Pattern.compile(name + ": (\\w+),.*'" + Pattern.quote(function) + "'")
                .matcher(map)
                .results()
                .map(match -> match.group(1).toLowerCase(Locale.ROOT))
                .toList();
        assertThat(values).as(function).isNotEmpty();
        return values;
    }
}
