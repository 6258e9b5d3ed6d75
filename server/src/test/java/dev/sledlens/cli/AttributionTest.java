package dev.sledlens.cli;

import static dev.sledlens.testing.FixedRun.SHOP;
import static dev.sledlens.testing.FixedRun.SHOP_NEXT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.FixedRun;
import dev.sledlens.testing.ShopCheckout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which function a trace's numbers land on, and with which doubt. Each run of the shop calls price 20 times. */
class AttributionTest extends ShopCheckout {
    private static final String LOG = "xray-log.shop.Ab12Cd";

    @Test
    void aRecordedLogHasNoDoubtOnItsOwnBuildHoweverNewTheFileIs() throws IOException {
        recordShop();
        project.put("recorded/shop", "elsewhere/copy").date(LOG, Duration.ofDays(1), "elsewhere/copy");

        assertThat(price("elsewhere/copy", LOG)).isEqualTo("20\t");
    }

    @Test
    void aRecordedLogFollowsItsFunctionsIntoTheNextBuild() throws IOException {
        recordShop();
        project.put("recorded/shop-next", "shop");

        assertThat(list("shop", LOG).columns("name", "calls", "doubts"))
                .containsExactlyInAnyOrder(
                        "main\t1\tstale",
                        "checkout\t20\tstale",
                        "price\t20\tstale",
                        "audit\t0\tstale",
                        "refund\t0\tstale");
    }

    @Test
    void aRecordedLogThatWasRenamedFindsItsManifest() throws IOException {
        recordShop();
        project.put("recorded/shop-next", "shop");
        Files.move(project.path(LOG), project.path("before.xray"));

        assertThat(price("shop", "before.xray")).isEqualTo("20\tstale");
    }

    @Test
    void aRecordedLogIsReadAfterItsBinaryWasDeleted() throws IOException {
        recordShop();

        assertThat(list("shop", LOG, "--sort", "self", "--top", "2")
                        .columns("id", "name", "address", "calls", "doubts"))
                .containsExactly("1\tprice\tnull\t20\t", "2\ttax\tnull\t20\t");
        assertThat(Call.in(folder, "calls", "shop", "--trace", LOG, "--name", "tax", "--json")
                        .json()
                        .get(0)
                        .toString())
                .contains("caller", "checkout");
        assertThat(Call.in(folder, "export", "shop", "--trace", LOG, "--format", "folded", "-o", "out")
                        .status())
                .isZero();
        assertThat(Files.readAllLines(project.path("out"))).contains("main;checkout;price 20000000");
        assertRefused(list("shpo", LOG), "shpo: no such file");
    }

    @Test
    void aRecordedLogOfAnotherProgramIsRefused() throws IOException {
        recordShop();
        project.put("workspace/calc", "calc");

        assertRefused(list("calc", LOG), "is from another program");
    }

    @Test
    void aLogThatLostItsEndOnTheWayIsIncomplete() throws IOException {
        recordShop();
        project.put("recorded/shop", "shop").write(LOG, Arrays.copyOf(shopRun().log(), 64 + 6 * 32));

        assertThat(price("shop", LOG)).isEqualTo("1\tincomplete");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            "objects"      | "objects" oops   | the manifest is damaged
            "objects"      | "things"         | it lacks "objects"
            "id":1,        | "id":-1,         | a function's ID is out of range
            "version":1    | "version":2      | of version 2, and this Sledlens reads version 1; update Sledlens
            Opening":"03   | Opening":"04     | is the manifest of another log
            sledlens-      | other-           | is not a manifest
            """)
    void anUnusableManifestCountsAsAbsent(String piece, String replacement, String message) throws IOException {
        project.put("recorded/shop", "shop");
        recordShop();
        String manifest = "manifest." + LOG + ".json";
        project.write(manifest, Files.readString(project.path(manifest)).replace(piece, replacement));
        Call call = list("shop", LOG, "--name", "price");

        assertThat(call.columns("calls", "doubts")).containsExactly("20\t");
        assertThat(call.errors()).hasLineCount(1).contains(manifest, message, "is read without it");
    }

    @Test
    void aLogMadeByHandWithNothingAgainstItHasNoDoubt() throws IOException {
        project.put("recorded/shop", "release/shop").put("recorded/shop-next", "debug/shop");
        project.write(LOG, FixedRun.shop(SHOP_NEXT, 1000).log());
        Call call = list("debug/shop", LOG);

        assertThat(call.errors()).isEmpty();
        assertThat(call.columns("doubts")).containsOnly("");
        assertRefused(list("release/shop", LOG), "holds IDs that shop lacks, such as #5, so it is from debug/shop");
    }

    @Test
    void aKindOfSledThatTheFunctionLacksProvesALogForeign() throws IOException {
        project.put("recorded/shop", "shop");
        project.write(
                LOG,
                new FixedRun(SHOP)
                        .enter("main")
                        .enter("tax")
                        .tailExit("tax")
                        .exit("main")
                        .log());

        assertRefused(list("shop", LOG), "has a tail call of #2, for which shop has no sled");
    }

    @Test
    void aMainThatOthersCallIsSuspectUntilTheRightBuildIsFound() throws IOException {
        project.put("recorded/shop", "old/shop");
        // The next build's checkout has the ID of this one's main.
        byte[] log = new FixedRun(SHOP_NEXT)
                .enter("audit")
                .call("checkout", 1)
                .exit("audit")
                .log();
        project.write(LOG, log);
        assertThat(list("old/shop", LOG).columns("doubts")).containsOnly("unverified");

        project.put("recorded/shop-next", "new/shop").write(LOG, log);
        assertRefused(list("old/shop", LOG), "it fits new/shop");
    }

    @ParameterizedTest
    @ValueSource(strings = {"recorded/shop", "recorded/shop-without-id"})
    void aLaterCopyOfABuildIsThatBuild(String fixture) throws IOException {
        project.put(fixture, "shop")
                .put(fixture, "base/kept")
                .write(LOG, shopRun().log());
        project.date(LOG, Duration.ofMinutes(1), "base/kept").date("shop", Duration.ofMinutes(1), LOG);
        assertThat(price("base/kept", LOG)).isEqualTo("20\t");

        Files.delete(project.path("shop"));
        Call call = list("base/kept", LOG, "--name", "price");
        assertThat(call.columns("doubts")).containsExactly("unverified");
        assertThat(call.errors()).contains("is named after shop, not kept", "is older than kept");
    }

    @Test
    void aBinaryThatWasLinkedWhileTheProgramRanIsUnverified() throws IOException {
        project.put("recorded/shop", "shop").write(LOG, shopRun().log());
        Files.setPosixFilePermissions(project.path(LOG), PosixFilePermissions.fromString("rw-------"));
        Files.setLastModifiedTime(project.path(LOG), FileTime.from(Instant.now().plusSeconds(20)));
        project.date("shop", Duration.ofSeconds(10), LOG);
        Call call = list("shop", LOG, "--name", "price");

        assertThat(call.columns("calls", "doubts")).containsExactly("20\tunverified");
        assertThat(call.errors()).contains("was begun before shop was linked");
    }

    @ParameterizedTest
    @CsvSource({"1000000001, 100, ''", "1000000001, 160, incomplete", "1000000001, 1000, ''", "1000000000, 160, ''"})
    void aLogThatWasWrittenForLongerThanItsCounterSaysIsIncomplete(long rate, int writtenSeconds, String doubt)
            throws IOException {
        project.put("recorded/shop", "shop")
                .write(LOG, FixedRun.shop(SHOP, 5_000_000).headerRate(rate).log());
        Files.setPosixFilePermissions(project.path(LOG), PosixFilePermissions.fromString("rw-------"));
        Files.setLastModifiedTime(project.path(LOG), FileTime.from(Instant.now().plusSeconds(writtenSeconds)));

        assertThat(price("shop", LOG)).isEqualTo("20\t" + doubt);
    }

    @Test
    void anExportedChromeTraceKeepsItsDoubts() throws IOException {
        project.put("recorded/shop", "shop");
        shopRun().enter("price").record(project, LOG);
        Call.in(folder, "export", "shop", "--trace", LOG, "--format", "chrome", "-o", "run.json");
        Call call = list("shop", "run.json");

        assertThat(call.columns("name", "doubts")).contains("price\tincomplete", "tax\t");
        assertThat(call.errors()).contains("had not returned");
    }

    @Test
    void theDoubtsOfAnExportedChromeTraceAlsoTouchFunctionsWithoutEvents() throws IOException {
        project.add("recorded/shop", "recorded/version-1/shop.chrome.json");

        assertThat(list("shop", "shop.chrome.json").columns("name", "calls", "doubts"))
                .contains("price\t1\tincomplete", "tax\t0\tincomplete", "main\t1\t");
    }

    @Test
    void twoBuildsThatFitAlikeAreBothUnverifiedUnlessTheLogLiesBesideOne() throws IOException {
        project.put("recorded/shop", "release/shop").put("recorded/shop-next", "debug/shop");
        byte[] log = new FixedRun(SHOP).calls("price", 20, 1).log();
        project.write(LOG, log).write("release/" + LOG, log);

        assertThat(list("release/shop", LOG, "--name", "price").columns("doubts"))
                .containsExactly("unverified");
        assertThat(list("debug/shop", LOG, "--name", "audit").columns("doubts")).containsExactly("unverified");
        assertThat(price("release/shop", "release/" + LOG)).isEqualTo("20\t");
    }

    @Test
    void aChromeTraceIsMatchedByName() throws IOException {
        project.put("recorded/shop-next", "shop").write("run.json", chrome("price", "usleep"));
        assertThat(price("shop", "run.json")).isEqualTo("1\t");

        project.write("other.json", chrome("usleep"));
        assertRefused(list("shop", "other.json"), "none of its names is a function of shop");
    }

    @Test
    void aNameThatFitsSeveralFunctionsIsUnverifiedOnEach() throws IOException {
        project.put("demo/demo", "demo").write("run.json", chrome("Book::add", "match"));

        assertThat(list("demo", "run.json").columns("name", "calls", "doubts"))
                .contains(
                        "match(Order)\t1\t",
                        "Book<Order, 64>::add(Order const&)\t1\tunverified",
                        "Book<Fill, 256>::add(Fill const&)\t1\tunverified");
    }

    private static String chrome(String... names) {
        StringBuilder events = new StringBuilder();
        for (int i = 0; i < names.length; i++) {
            events.append(i > 0 ? "," : "")
                    .append("{\"ph\":\"X\",\"pid\":1,\"tid\":1,\"ts\":%d,\"dur\":5,\"name\":\"%s\"}"
                            .formatted(10 * i, names[i]));
        }
        return "[" + events + "]";
    }

    private void recordShop() throws IOException {
        shopRun().record(project, LOG);
    }

    private Call list(String binary, String log, String... more) {
        List<String> arguments = new ArrayList<>(List.of("list", binary, "--trace", log, "--json"));
        arguments.addAll(List.of(more));
        return Call.in(folder, arguments.toArray(String[]::new));
    }

    private String price(String binary, String log) {
        return list(binary, log, "--name", "price").columns("calls", "doubts").get(0);
    }

    private static void assertRefused(Call call, String cause) {
        assertThat(call.status()).isOne();
        assertThat(call.out()).isEmpty();
        assertThat(call.errors()).contains(cause);
    }
}
