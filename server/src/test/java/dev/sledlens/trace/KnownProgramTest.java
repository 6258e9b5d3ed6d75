package dev.sledlens.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.profile.TimedCall;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real runtime, on testdata/traces/known.cpp. A busy machine only makes sleeps longer, so times are lower bounds. */
@Tag("toolchain")
class KnownProgramTest {
    private static final String BASIC = "xray-basic";
    private static final String FDR = "xray-fdr";
    private static final double EXACT = 1e-9;

    /** The header may give the turbo clock, which makes times seem shorter by up to this factor. */
    private static final double CLOCK = 0.5;

    private static final Map<String, Integer> IDS = new HashMap<>();

    @TempDir
    static Path folder;

    private Profile profile;

    @BeforeAll
    static void build() {
        String map = Shell.run(
                folder,
                """
                clang++ -pthread -fxray-instrument -fxray-instruction-threshold=10000 -fxray-ignore-loops '%s' -o known
                llvm-xray extract -s known
                """
                        .formatted(TestData.path("traces/known.cpp")));
        Pattern.compile("id: (\\d+),.*function-name: (\\w+),")
                .matcher(map)
                .results()
                .forEach(sled -> IDS.put(sled.group(2), Integer.valueOf(sled.group(1))));
    }

    private void record(String mode, String options, String scenario) {
        String log = Shell.run(
                folder,
                """
                rm -f xray-log.*
                export XRAY_OPTIONS='patch_premain=true xray_mode=%s' XRAY_{BASIC,FDR}_OPTIONS='func_duration_threshold_us=0 %s'
                ./known %s 2>/dev/null || true
                echo xray-log.*
                """
                        .formatted(mode, options, scenario));
        try (OpenFile file = new OpenFile(folder.resolve(log.strip()))) {
            profile = TraceReader.read(file, Progress.NONE);
        }
    }

    private FunctionProfile function(String name) {
        return profile.function(IDS.get(name));
    }

    private CallStats calls(String name) {
        return function(name).stats();
    }

    private static List<Integer> ids(String... names) {
        return List.of(names).stream().map(IDS::get).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {BASIC, FDR})
    void everyFigureOfACleanRunIsRight(String mode) {
        record(mode, "", "clean");

        assertThat(profile.losses()).isEmpty();
        assertThat(calls("store").count()).isEqualTo(6);
        assertThat(calls("store").self())
                .isGreaterThan(0.006 * CLOCK)
                .isCloseTo(calls("store").total() - calls("flush").total(), within(EXACT));
        assertThat(calls("flush").self()).isGreaterThan(0.2 * CLOCK);
        assertThat(function("store").callers())
                .extracting(RelatedCalls::function, RelatedCalls::calls)
                .containsExactlyInAnyOrder(tuple(IDS.get("serve"), 4L), tuple(IDS.get("replicate"), 2L));
        assertThat(function("store").threads()).extracting(ThreadCalls::calls).containsExactlyInAnyOrder(4L, 2L);

        assertThat(calls("walk").count()).isEqualTo(5);
        assertThat(calls("walk").total()).isEqualTo(calls("walk").max()).isGreaterThan(0.01 * CLOCK);
        assertThat(calls("walk").sum()).isGreaterThan(5 * calls("bottom").total());

        double outermost = calls("bystander").sum()
                + calls("clean").sum()
                + calls("replicate").sum();
        assertThat(profile.tracedSeconds()).isCloseTo(outermost, within(EXACT));
        assertThat(profile.functions().stream()
                        .mapToDouble(function -> function.stats().self())
                        .sum())
                .isCloseTo(outermost, within(EXACT));

        SlowCall slowest = function("store").slowest().get(0);
        assertThat(slowest.call().argument()).isEqualTo(42);
        assertThat(slowest.call().startSeconds()).isGreaterThan(0.004 * CLOCK);
        assertThat(slowest.stack()).isEqualTo(ids("clean", "serve", "store"));
        assertThat(slowest.callees())
                .containsExactly(
                        new RelatedCalls(IDS.get("flush"), 1, calls("flush").total()));
    }

    @ParameterizedTest
    @ValueSource(strings = {BASIC, FDR})
    void aLogIsReadAgainForOneThreadOrForEachCall(String mode) {
        record(mode, "", "clean");

        Profile thread = profile.ofThread(function("replicate").threads().get(0).thread(), Progress.NONE);
        assertThat(thread.ids()).hasSize(2);
        assertThat(thread.function(IDS.get("store")).slowest())
                .extracting(slow -> slow.call().argument())
                .containsExactlyInAnyOrder(1L, 2L);

        List<TimedCall> all = new ArrayList<>();
        profile.forEachCall(all::add, Progress.NONE);
        assertThat(all).hasSize(17).contains(function("store").slowest().get(0).call());
    }

    @Test
    void theDepthLimitTouchesOnlyWhatIsDeep() {
        record(BASIC, "", "deep");
        assertThat(calls("walk").losses()).containsExactly(Loss.DEPTH_LIMIT);
        assertThat(profile.lossesOfAbsentFunctions()).containsExactly(Loss.DEPTH_LIMIT);
        assertThat(calls("bystander").losses()).isEmpty();

        record(BASIC, "max_stack_depth=1024", "deep");
        assertThat(calls("walk").count()).isEqualTo(100);
        assertThat(profile.losses()).isEmpty();
    }

    @Test
    void manyExceptionsStopTheRecording() {
        record(BASIC, "", "throws");
        assertThat(calls("catcher").count()).isLessThan(100);
        assertThat(calls("catcher").losses()).contains(Loss.RECORDING_STOPPED);

        record(FDR, "", "throws");
        assertThat(calls("catcher").count()).isEqualTo(100);
        assertThat(calls("thrower").losses()).containsExactly(Loss.SKIPPED_EXIT);
        assertThat(calls("bystander").losses()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {BASIC, FDR})
    void aRecursionThatLongjmpLeavesKeepsItsTotal(String mode) {
        record(mode, "", "longjmp");
        assertThat(calls("interpret").total()).isGreaterThan(0.05 * CLOCK).isLessThan(profile.tracedSeconds());
        assertThat(calls("interpret").count() + calls("interpret").unfinished()).isEqualTo(21);
        assertThat(calls("interpret").incomplete()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {BASIC, FDR})
    void aFibersCallIsTimedToItsOwnExit(String mode) {
        record(mode, "", "fibers");
        assertThat(calls("suspended").min()).isGreaterThan(0.05 * CLOCK);
        assertThat(calls("suspended").losses()).containsExactly(Loss.STACK_SWITCH);
    }

    @Test
    void whatForkRepeatsCountsOnce() {
        record(BASIC, "", "forks");
        assertThat(List.of(
                        calls("bystander").count(),
                        calls("spawn").count(),
                        calls("tiny").count()))
                .containsExactly(1L, 4L, 1111L);
        assertThat(profile.losses()).isEmpty();
    }

    @Test
    void aKilledProgramsLogLacksItsEnd() {
        record(BASIC, "", "killed");
        assertThat(calls("tiny").losses()).containsExactly(Loss.UNWRITTEN_BUFFER);
    }

    @Test
    void aThreadThatIsIdleAtTheEndLosesItsBuffer() {
        record(BASIC, "", "idle");
        assertThat(calls("pooled").losses()).containsExactly(Loss.UNWRITTEN_BUFFER);
        assertThat(calls("bystander").losses()).isEmpty();
    }

    @Test
    void aRingThatIsTooSmallOverwritesCalls() {
        record(FDR, "buffer_size=4096 buffer_max=3", "many");
        assertThat(calls("tiny").count()).isLessThan(1000);
        assertThat(calls("tiny").losses()).contains(Loss.OVERWRITTEN);
    }
}
