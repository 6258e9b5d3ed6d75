package dev.sledlens.lsp;

import static dev.sledlens.testing.FixedRun.SHOP;
import static dev.sledlens.testing.FixedRun.SHOP_NEXT;
import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.BuildIds;
import dev.sledlens.testing.FixedRun;
import dev.sledlens.testing.ShopCheckout;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A trace beside a baseline, and beside another build. */
class BaselineTest extends ShopCheckout {
    private static final String PRICE = "20 calls · median 1.0 ms · p99 1.0 ms · total 20.0 ms · self 20.0 ms (67%)";

    @Test
    void aPinnedTraceOutlivesItsFileAndItsBuild() throws IOException {
        project.add("recorded/shop").write("run.xray", shopRun().log());
        try (TestClient client = project.edit()) {
            Tab source = client.open("shop.c");
            assertThat(client.command("sledlens.pinBaseline").isJsonNull()).isTrue();
            assertThat(client.inbox.messages).last().asString().contains("No trace is loaded");

            client.command("sledlens.loadTrace", "run.xray");
            assertThat(client.command("sledlens.pinBaseline")
                            .getAsJsonObject()
                            .get("baseline")
                            .getAsString())
                    .endsWith("run.xray");
            assertThat(source.lensesAt("void price")).last().isEqualTo(PRICE);

            project.put("recorded/shop-next", "shop");
            FixedRun.shop(SHOP_NEXT, 1420)
                    .ofBuild(BuildIds.of("recorded/shop-next"))
                    .record(project, "run.xray");
            client.command("sledlens.loadTrace", "run.xray");
            assertThat(source.lensesAt("void price")).last().asString().endsWith("%) · self +42%");
            assertThat(source.lensesAt("void checkout")).last().asString().endsWith("%)");
            assertThat(source.hover("price(void"))
                    .contains(
                            "**Against the baseline:** slower",
                            "| baseline | 20 | 1.0 ms |",
                            "| now | 20 | 1.4 ms |",
                            "█ 20");

            assertThat(TestClient.answer(client.server.flameGraph(Map.of()))
                            .getAsJsonObject()
                            .get("html")
                            .getAsString())
                    .containsPattern("\"price\",\"remarks\":\\[\"slower self \\+42%\",[^}]*\"change\":\"slower\"")
                    .containsPattern("\"checkout\",[^}]*\"change\":\"same\"");

            client.command("sledlens.showLargestChanges");
            assertThat(client.inbox.messages)
                    .last()
                    .asString()
                    .containsSubsequence("price", "slower · self +42%", "tax", "gone");

            client.command("sledlens.clearBaseline");
            assertThat(source.lensesAt("void price")).last().asString().endsWith("%)");
        }
    }

    @Test
    void theSettingsBaselineFollowsItsFile() throws IOException {
        project.add("recorded/shop").write("run.xray", shopRun().log());
        try (TestClient client =
                project.settings("traces: run.xray\nbaseline: old.xray").edit()) {
            Tab source = client.open("shop.c");
            assertThat(client.status().get("text").getAsString())
                    .contains("old.xray: no such file; there is no baseline");

            FixedRun.shop(SHOP_NEXT, 2000).record(project, "old.xray");
            eventually(() -> assertThat(source.lensesAt("void price")).last().isEqualTo(PRICE + " · self -50%"));
        }
    }

    @Test
    void aDoubtEndsTheLensAndTheHoverHasItsCure() throws IOException {
        project.put("recorded/shop-next", "shop");
        FixedRun.shop(SHOP, 1000).enter("price").record(project, "run.xray");
        try (TestClient client = project.settings("traces: run.xray").edit()) {
            Tab source = client.open("shop.c");

            assertThat(source.lensesAt("void price")).last().isEqualTo(PRICE + " · stale · incomplete");
            assertThat(source.hover("price(void"))
                    .contains("**Stale:**", "Record the program again.", "**Incomplete:**");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theBuildThatWroteTheLogIsUsedUntilAnotherIsLinked(boolean recorded) throws IOException {
        project.put("recorded/shop", "release/shop").put("recorded/shop-next", "debug/shop");
        project.date("release/shop", Duration.ofMinutes(1), "debug/shop").settings("traces: run.xray");
        FixedRun run = shopRun();
        if (recorded) {
            run.record(project, "run.xray");
        } else {
            project.write("run.xray", run.log());
        }
        try (TestClient client = project.edit()) {
            Tab source = client.open("shop.c");
            assertThat(source.lensesAt("void price").get(0)).startsWith("XRay #1");
            assertThat(source.lensesAt("void price")).last().isEqualTo(PRICE);

            project.put("recorded/shop-next", "debug/shop").date("debug/shop", Duration.ofMinutes(-1), "run.xray");
            eventually(() -> assertThat(source.lensesAt("void price").get(0)).startsWith("XRay #3"));
            assertThat(source.lensesAt("void price")).doesNotContain(PRICE);
        }
    }
}
