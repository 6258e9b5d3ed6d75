package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.CallTree;
import dev.sledlens.profile.Profile;
import dev.sledlens.testing.FixedRun;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The stored formats. By shop.c, a run has 30 checkouts, and in each price sleeps 2 ms and tax 1 ms. */
class SavedProfileTest {
    @TempDir
    Path folder;

    private Project samples() throws IOException {
        return new Project(TestData.copy("recorded/version-1", folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shop.xray", "shop.profile"})
    void whatVersionOneStoredStillOpensWithoutItsBinary(String sample) throws IOException {
        samples();
        Call call = Call.in(folder, "compare", sample, sample, "--json");

        assertThat(call.errors()).isEmpty();
        assertThat(call.columns("name", "file", "line", "change"))
                .containsExactlyInAnyOrder(
                        "price\tshop.c\t17\tsame",
                        "tax\tshop.c\t18\tsame",
                        "checkout\tshop.c\t20\tsame",
                        "main\tshop.c\t26\tsame");
        JsonObject price = call.json().stream()
                .filter(row -> row.get("name").getAsString().equals("price"))
                .findAny()
                .orElseThrow()
                .getAsJsonObject("old");
        assertThat(price.get("calls").getAsInt()).isEqualTo(30);
        assertThat(price.getAsJsonObject("seconds").get("min").getAsDouble()).isBetween(0.002, 0.003);
    }

    @Test
    void aProfileFollowsItsFunctionsIntoAnotherBuildAlsoAfterACheckoutOnWindows() throws IOException {
        Project project = samples().add("recorded/shop-next");
        project.write(
                "shop.profile",
                "\uFEFF" + Files.readString(project.path("shop.profile")).replace("\n", "\r\n"));

        assertThat(Call.in(folder, "list", "shop-next", "--trace", "shop.profile", "--json")
                        .columns("name", "calls", "doubts"))
                .contains("price\t30\tstale", "audit\t0\tstale");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            "version":1  | "version":7   | is a profile of version 7
            "tree":{     | "tree":{{     | the profile is damaged
            "function":1 | "function":91 | it refers to a function that it lacks
            "counts":[   | "counts":[1,  | durations and counts do not pair up
            """)
    void aDamagedProfileIsRefused(String piece, String replacement, String message) throws IOException {
        Project project = samples();
        project.write(
                "shop.profile", Files.readString(project.path("shop.profile")).replace(piece, replacement));
        Call call = Call.in(folder, "compare", "shop.profile", "shop.xray");

        assertThat(call.status()).isOne();
        assertThat(call.errors()).hasLineCount(1).contains("shop.profile", message);
    }

    @Test
    void thinningKeepsTheShownQuantilesAndAllTime() throws IOException {
        List<String> names =
                IntStream.range(0, 70).mapToObj(number -> "f" + number).toList();
        FixedRun run = new FixedRun(names).calls("f0", 200, call -> call + 1);
        // 69 + 69 × 69 further stacks, which is more than a profile keeps.
        for (String outer : names.subList(1, 70)) {
            run.enter(outer);
            names.subList(1, 70).forEach(inner -> run.call(inner, 1));
            run.exit(outer);
        }
        run.record(new Project(folder), "log");
        try (OutputStream out = Files.newOutputStream(folder.resolve("saved"))) {
            LoadedTrace.read(folder.resolve("log"), Progress.NONE).save(out);
        }
        Profile saved = LoadedTrace.read(folder.resolve("saved"), Progress.NONE).profile();
        CallStats first = saved.calls(1);

        assertThat(List.of(first.min(), first.median(), first.p90(), first.p99(), first.max()))
                .containsExactly(1e-6, 101e-6, 181e-6, 199e-6, 200e-6);
        assertThat(first.durations().samples()).hasSizeLessThanOrEqualTo(20);
        assertThat(saved.function(2).callers()).hasSize(69);
        assertThat(saved.tree().foldedSeconds()).isPositive();
        assertThat(saved.tree().total(CallTree.ROOT)).isCloseTo((200 * 201 / 2 + 69 * 69) * 1e-6, within(1e-9));
    }
}
