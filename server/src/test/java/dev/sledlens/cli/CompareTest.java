package dev.sledlens.cli;

import static dev.sledlens.testing.FixedRun.SHOP;
import static dev.sledlens.testing.FixedRun.SHOP_NEXT;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.sledlens.testing.BuildIds;
import dev.sledlens.testing.FixedRun;
import dev.sledlens.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On logs with fixed times. The benchmark tries real ones on a busy machine. */
class CompareTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void checkOut() {
        project = new Project(folder);
    }

    @Test
    void theFunctionWhoseOwnTimeChangedComesFirstWhateverItsId() throws IOException {
        FixedRun.shop(SHOP, 1000).record(project, "old");
        FixedRun.shop(List.of("main", "tax", "checkout", "price"), 2000).record(project, "new");

        assertThat(rows())
                .containsExactly("price slower 100.0 slower for each call", "tax same", "checkout same", "main same");
        assertThat(Call.in(folder, "compare", "old", "new").quietOut())
                .startsWith(
                        "slower  price  self +100% (20.0 ms → 40.0 ms) · slower for each call (median 1.0 ms → 2.0 ms)")
                .hasLineCount(2);
        JsonObject price = compare("--json").json().get(0);
        assertThat(price.keySet()).contains("name", "symbol", "file", "old", "new", "change");
        assertThat(price.getAsJsonObject("old").get("calls").getAsInt()).isEqualTo(20);
        assertThat(price.getAsJsonObject("new").get("selfSeconds").getAsDouble())
                .isEqualTo(0.04);
        assertThat(price.getAsJsonObject("new")
                        .getAsJsonObject("seconds")
                        .get("median")
                        .getAsDouble())
                .isEqualTo(0.002);
    }

    @ParameterizedTest
    @CsvSource({"2000, 99, 1", "2000, 100, 0", "2000, 50%, 1", "500, 10, 0", "1050, 0, 0", "2000, -5, 2", "2000, NaN, 2"
    })
    void checkFailsOnlyAboveItsLimit(long priceMicros, String limit, int status) throws IOException {
        FixedRun.shop(SHOP, 1000).record(project, "old");
        FixedRun.shop(SHOP, priceMicros).record(project, "new");

        assertThat(compare("--check", limit).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "200, 100, f slower 100.0 called more often",
        "50, 100, f faster -50.0 called less often",
        "100, 50, f faster -50.0 faster for each call",
        "200, 200, f slower 300.0 called more often and slower for each call",
        "50, 200, f same"
    })
    void moreCallsAreToldFromSlowerOnes(int calls, long micros, String row) throws IOException {
        new FixedRun("f").calls("f", 100, 100).record(project, "old");
        new FixedRun("f").calls("f", calls, micros).record(project, "new");

        assertThat(rows()).containsExactly(row);
    }

    @Test
    void outliersAndFunctionsThatHardlyMatterAreNoise() throws IOException {
        new FixedRun("f", "tiny").calls("f", 100, 1000).calls("tiny", 50, 2).record(project, "old");
        new FixedRun("f", "tiny")
                .calls("f", 100, call -> call == 7 ? 200_000 : 1000)
                .calls("tiny", 50, 10)
                .record(project, "new");

        assertThat(rows()).containsExactly("f same", "tiny same");
    }

    @ParameterizedTest
    @CsvSource({"2, 4, 0, f same", "4, 2, 0, f same", "2, 4, 10, f slower", "4, 4, 2, f slower"})
    void whatRecordsCostOnAnotherMachineIsNotTheCodes(long oldCost, long newCost, long work, String row)
            throws IOException {
        tinyCalls(oldCost, 0).record(project, "old");
        tinyCalls(newCost, work).record(project, "new");

        assertThat(rows()).hasSize(3).contains("g same", "main same").anyMatch(each -> each.startsWith(row));
    }

    private static FixedRun tinyCalls(long recordMicros, long work) {
        return new FixedRun("f", "g", "main")
                .recordCost(recordMicros)
                .enter("main")
                .calls("f", 5000, work)
                .calls("g", 5000, 0)
                .exit("main");
    }

    @Test
    void runsOfOneWideDistributionAreTheSame() throws IOException {
        Random random = new Random(1);
        for (int pair = 0; pair < 20; pair++) {
            for (String name : List.of("old", "new")) {
                new FixedRun("f")
                        .calls("f", 40, call -> (long) (1000 * Math.exp(random.nextGaussian())))
                        .record(project, name);
            }
            assertThat(rows()).containsExactly("f same");
        }
    }

    @ParameterizedTest
    @CsvSource({"0.001, f slower", "0.5, f same"})
    void timeSpentWaitingForAProcessorIsNotTheCodes(double waitingShare, String row) throws IOException {
        new FixedRun("f")
                .calls("f", 20, call -> 50_000 + 500 * call)
                .waiting(0.001)
                .record(project, "old");
        new FixedRun("f")
                .calls("f", 20, call -> 100_000 + 1000 * call)
                .waiting(waitingShare)
                .record(project, "new");

        assertThat(rows()).singleElement().asString().startsWith(row);
    }

    /** {@code compact} computes for longer than a time slice, so on a busy machine all its calls may wait. */
    @ParameterizedTest
    @CsvSource({
        "3000, 0, 6000, 12000, slower",
        "3000, 12000, 6000, 0, slower",
        "6000, 12000, 12000, 24000, slower",
        "6000, 12000, 12000, 0, slower",
        "6000, 0, 6000, 12000, same",
        "6000, 12000, 6000, 0, same"
    })
    void longCallsAreJudgedWithoutTheirWaiting(long oldWork, long oldWait, long newWork, long newWait, String verdict)
            throws IOException {
        computeAndSleep(oldWork, oldWait, 2000).record(project, "old");
        computeAndSleep(newWork, newWait, 2000).record(project, "new");

        assertThat(rows()).anyMatch(row -> row.startsWith("compact " + verdict)).contains("hash same", "nap same");
    }

    @ParameterizedTest
    @CsvSource({"0, 12000", "12000, 0", "12000, 12000"})
    void aLongerSleepShowsThroughLateWakeUps(long oldWait, long newWait) throws IOException {
        computeAndSleep(3000, oldWait, 5000).record(project, "old");
        computeAndSleep(3000, newWait, 10_000).record(project, "new");

        assertThat(rows().get(0)).startsWith("nap slower");
        assertThat(rows()).contains("hash same", "compact same");
    }

    /** With a wait, each round loses about that much in each function, but for three naps that wake up in time. */
    private static FixedRun computeAndSleep(long work, long wait, long sleep) {
        FixedRun run = new FixedRun("compact", "hash", "nap");
        for (int round = 0; round < 10; round++) {
            long late = wait + wait * (round - 5) / 10;
            run.enter("compact").spend(work).await(late).exit("compact");
            run.calls("hash", 50, 100).enter("hash").spend(100).await(late).exit("hash");
            run.enter("nap").spend(sleep).await(round < 3 ? 0 : late).exit("nap");
        }
        return run;
    }

    @Test
    void aFewVerySlowCallsCountOnAQuietMachine() throws IOException {
        new FixedRun("f").calls("f", 100, 1000).waiting(0.001).record(project, "old");
        new FixedRun("f")
                .calls("f", 100, call -> call < 5 ? 100_000 : 1000)
                .waiting(0.001)
                .record(project, "new");

        assertThat(rows()).singleElement().asString().startsWith("f slower");
    }

    @Test
    void anInlinedFunctionIsGoneAndItsCallerIsNoSlower() throws IOException {
        FixedRun.shop(SHOP, 1000).record(project, "old");
        FixedRun.shop(SHOP_NEXT, 1000)
                .ofBuild(BuildIds.of("recorded/shop-next"))
                .record(project, "new");
        assertThat(rows().get(0)).startsWith("tax gone no sleds in the new build: inlined");

        project.put("recorded/shop-next", "shop");
        assertThat(rows())
                .contains(
                        "tax gone inlined in the new build",
                        "checkout same allowing for tax, which only one run traces (inlined, without sleds or not logged)");
        assertThat(compare("--check", "10").quietOut()).contains("gone    tax", "same    checkout");
    }

    @Test
    void aCallerIsNoFasterForTheRecordsOfACalleeThatLostItsSleds() throws IOException {
        FixedRun old = new FixedRun("f", "tiny");
        for (int call = 0; call < 100; call++) {
            old.enter("f").spend(30).calls("tiny", 20, 0).exit("f");
        }
        old.record(project, "old");
        new FixedRun("f").calls("f", 100, 20).record(project, "new");

        assertThat(rows()).anyMatch(row -> row.startsWith("f same"));
    }

    @Test
    void slowRecordsMakeNoCallerFasterOrSlowerWhenSledsGoOrCome() throws IOException {
        FixedRun with = new FixedRun("f", "tiny").recordCost(4);
        for (int call = 0; call < 100; call++) {
            with.enter("f").calls("tiny", 20, 0).exit("f");
        }
        with.record(project, "old");
        new FixedRun("f").recordCost(4).calls("f", 100, 0).record(project, "new");

        assertThat(rows()).anyMatch(row -> row.startsWith("f same"));
        assertThat(Call.in(folder, "compare", "new", "old", "--check", "10").status())
                .isZero();
    }

    @Test
    void theCallerOfACostlyNewFunctionAnswersForIt() throws IOException {
        new FixedRun("f", "g").calls("f", 1, 20_000).record(project, "old");
        new FixedRun("f", "g")
                .enter("f")
                .spend(20_000)
                .call("g", 40_000)
                .exit("f")
                .record(project, "new");

        assertThat(rows()).containsExactly("g new not called in the old run", "f slower 200.0 now calls g");
        assertThat(compare("--check", "50").status()).isOne();
    }

    @Test
    void staticNamesakesAndHashedSymbolsAreMatchedAcrossFolders() throws IOException {
        String rust = "_ZN4shop5price17h%sE";
        List<String> old = List.of("help@/ci/a/util.c", "help@/ci/b/util.c", rust.formatted("0123456789abcdef"));
        List<String> now = List.of(rust.formatted("fedcba9876543210"), "help@/me/b/util.c", "help@/me/a/util.c");
        new FixedRun(old)
                .calls(old.get(0), 9, 100)
                .calls(old.get(1), 9, 900)
                .calls(old.get(2), 9, 500)
                .record(project, "old");
        new FixedRun(now)
                .calls(now.get(2), 9, 100)
                .calls(now.get(1), 9, 900)
                .calls(now.get(0), 9, 500)
                .record(project, "new");

        assertThat(rows()).containsExactly("help same", "shop::price same", "help same");
    }

    @Test
    void aSideWithDoubtsSaysSo() throws IOException {
        new FixedRun("f").calls("f", 9, 100).record(project, "old");
        new FixedRun("f").calls("f", 9, 200).enter("f").record(project, "new");
        Call call = compare();

        assertThat(call.out()).contains("incomplete in the new run");
        assertThat(call.errors()).contains("new: is incomplete for 1 function");
    }

    @Test
    void aCalleeThatAThresholdDroppedIsNotSaidToBeUncalled() throws IOException {
        FixedRun old = new FixedRun("outer", "brief");
        FixedRun now = new FixedRun("outer", "brief").threshold(600);
        for (int round = 0; round < 20; round++) {
            old.enter("outer").spend(500).call("brief", 500).exit("outer");
            now.call("outer", 1000);
        }
        old.record(project, "old");
        now.record(project, "new");

        assertThat(rows().get(0)).isEqualTo("brief gone not in the new log, which is incomplete");
        assertThat(compare("--check", "20").status()).isZero();
    }

    @Test
    void waitingThatWasNotMeasuredIsNotGivenAsNone() throws IOException {
        new FixedRun("f").calls("f", 9, 100).waiting(0.5).record(project, "old");
        new FixedRun("f").calls("f", 9, 100).record(project, "new");

        assertThat(compare().out()).contains("the old run waited for a processor 50% of the time");
    }

    @Test
    void runsThatShareNoFunctionAreAnError() throws IOException {
        new FixedRun("main", "f").enter("main").call("f", 1).exit("main").record(project, "old");
        new FixedRun("main@other.c", "g")
                .enter("main@other.c")
                .call("g", 1)
                .exit("main@other.c")
                .record(project, "new");
        Call call = compare();

        assertThat(call.status()).isOne();
        assertThat(call.errors()).contains("share no function");
    }

    @Test
    void aLogMadeByHandNeedsItsBuild() throws IOException {
        FixedRun.shop(SHOP, 1000).record(project, "old");
        project.write("new", FixedRun.shop(SHOP, 2000).log());
        assertThat(compare().errors()).contains("new: has no manifest");

        project.put("recorded/shop", "shop")
                .write("new", FixedRun.shop(SHOP, 2000).log());
        assertThat(rows().get(0)).startsWith("price slower 100.0");
    }

    private Call compare(String... options) {
        return Call.in(
                folder, ("compare old new " + String.join(" ", options)).strip().split(" "));
    }

    private List<String> rows() {
        return compare("--json").columns("name", "change", "percent", "reason").stream()
                .map(row -> row.replace("\tnull", "").replace('\t', ' '))
                .toList();
    }
}
