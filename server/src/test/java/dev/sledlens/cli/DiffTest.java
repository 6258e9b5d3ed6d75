package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The IDs are those of llvm-xray's maps in testdata/changes, where each unit's helper follows its from_ function. */
class DiffTest {
    @Test
    void aDsymFolderStandsForItsBinary() {
        String app = TestData.path("containers/macho/arm64/app").toString();
        assertThat(diff(app + ".dSYM", app, "--json").quietOut()).isEmpty();
    }

    @Test
    void aMapOpensUnderAnyName(@TempDir Path folder) throws IOException {
        Path map = Files.copy(TestData.path("changes/both.yaml"), folder.resolve("sleds.txt"));
        assertThat(diff(map.toString(), "both", "--json").quietOut()).isEmpty();
    }

    @Test
    void listsWhatWasLostGainedAndRenumbered() {
        assertThat(diff("../edits/first", "../edits/second").out().lines())
                .containsExactly(
                        "lost        #2              post(long)",
                        "gained      #1              close_books()",
                        "gained      #2              open_books()",
                        "renumbered  #1 -> #3        post(int)",
                        "renumbered  #3 -> #4        audit::post(int)",
                        "renumbered  #4 -> #5        main",
                        "renumbered  #5 -> #6        Debit::total()",
                        "renumbered  #6 -> #7        Credit::total()",
                        "renumbered  #7 -> #8        int round_to<int>(int)",
                        "renumbered  #8 -> #9        long round_to<long>(long)",
                        "2 functions gained sleds, 1 lost them, 7 changed ID");
    }

    @ParameterizedTest
    @CsvSource({"both, swapped", "both.yaml, swapped.yaml", "both, swapped.yaml", "both-mangled.yaml, swapped"})
    void staticNamesakesFollowTheirUnitsThroughAnotherLinkOrder(String before, String after) {
        assertThat(withoutFiles(diff(before, after)))
                .containsExactly(
                        "renumbered  #5 -> #3        from_b",
                        "renumbered  #6 -> #4        helper",
                        "renumbered  #3 -> #5        from_a",
                        "renumbered  #4 -> #6        helper",
                        "0 functions gained sleds, 0 lost them, 4 changed ID");
    }

    @ParameterizedTest
    @CsvSource({"both, only-b", "both.yaml, only-b.yaml", "both, only-b.yaml", "both.yaml, only-b"})
    void theNamesakeThatLostItsSledsIsTheOneNamed(String before, String after) {
        assertThat(withoutFiles(diff(before, after)))
                .containsExactly(
                        "lost        #4              helper",
                        "renumbered  #5 -> #4        from_b",
                        "renumbered  #6 -> #5        helper",
                        "0 functions gained sleds, 1 lost them, 2 changed ID");
    }

    @Test
    void aNamesakeThatGainsSledsDoesNotHideOneThatLosesThem() {
        Call run = diff("only-a", "only-b", "--json", "--check");
        assertThat(run.out().lines())
                .containsExactlyElementsOf(
                        """
                {"change":"lost","name":"helper","symbol":"helper","file":"/ci/1/a/util.c","oldId":4,"newId":null}
                {"change":"gained","name":"helper","symbol":"helper","file":"/ci/2/b/util.c","oldId":null,"newId":5}
                {"change":"renumbered","name":"from_b","symbol":"from_b","file":null,"oldId":5,"newId":4}
                """
                                .lines()
                                .toList());
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"both, both, 0", "both, swapped, 0", "only-a, both, 0", "both, only-a, 1", "both, ../maps/empty.yaml, 1"
    })
    void checkFailsOnlyOnALoss(String before, String after, int status) {
        assertThat(diff(before, after, "--check").status()).isEqualTo(status);
        assertThat(diff(before, after).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"both.yaml", "both-mangled.yaml"})
    void aBinaryEqualsItsMap(String map) {
        assertThat(diff(map, "both").out().lines()).containsExactly("no function gained or lost sleds or changed ID");
        assertThat(diff(map, "both", "--json").out().lines()).isEmpty();
    }

    @Test
    void aFoldedFunctionHasTheIdOfLlvmsMap() {
        assertThat(diff("../versions/icf-far", "../versions/icf-far.yaml").out().lines())
                .containsExactly("no function gained or lost sleds or changed ID");
        assertThat(diff("../versions/icf-gold.yaml", "../versions/icf-far").out())
                .contains("#1 -> #5        twin_a");
    }

    @ParameterizedTest
    @CsvSource({
        "both-unnamed.yaml, extract it with -s",
        "both-stripped.yaml, not stripped",
        "both-stripped, not stripped",
        "../versions/sleds.o, is not linked"
    })
    void anInputWithoutNamesOrIdsIsRefused(String input, String cause) {
        Call run = diff("both", input);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines()).isEmpty();
        assertThat(run.errors()).contains(input, cause).hasLineCount(1);
    }

    private static List<String> withoutFiles(Call run) {
        return run.out()
                .lines()
                .map(line -> line.replaceFirst("  \\(/ci/.*", ""))
                .toList();
    }

    private static Call diff(String... arguments) {
        return Call.in(TestData.path("changes"), ("diff " + String.join(" ", arguments)).split(" "));
    }
}
