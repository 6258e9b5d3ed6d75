package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs made by hand that lack calls without a sign, so that only the program's code tells. */
@Tag("toolchain")
class UnloggedCallsToolchainTest {
    private static final String FORKING =
            """
            T void step(void) {}
            T void other(void) {}
            T void spawn(void) { if (!fork()) { step(); _exit(0); } wait(0); }
            T int main(int count, char **words) { step(); other(); if (count > 1) spawn(); }
            """;

    private static final String THREADED =
            """
            T void step(void) {}
            static void *work(void *unused) { step(); pause(); return 0; }
            T void start(void) { pthread_t thread; pthread_create(&thread, 0, work, 0); usleep(20000); }
            T int main(int count, char **words) { step(); if (count > 1) start(); }
            """;

    @TempDir
    Path folder;

    private String compiler = "clang";
    private String options = "patch_premain=true xray_mode=xray-basic";

    @Test
    void whatAChildMayRunBeforeItsExitIsIncomplete() throws IOException {
        assertThat(run(FORKING, "fork")).contains("step\t1\tincomplete", "other\t1\t", "main\t1\t");

        Call.in(folder, "export", "app", "--trace", "log", "--format", "profile", "-o", "saved");
        assertThat(calls("saved")).contains("step\t1\tincomplete", "other\t1\t");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2", "-O2 -fno-plt"})
    void whatOnlyTheParentRunsHasNoDoubt(String flags) throws IOException {
        String source =
                """
                T void before(void) { getpid(); }
                T void prepare(void) { close(0); }
                T void after(void) { wait(0); }
                T int main(void) {
                  for (int i = 0; i < 3; i++) {
                    before();
                    if (!fork()) { prepare(); execl("/bin/true", "true", (char *)0); _exit(1); }
                    after();
                  }
                }
                """;
        compiler = "clang " + flags;

        assertThat(run(source, "")).contains("before\t3\t", "prepare\t0\tincomplete", "after\t3\t", "main\t1\t");
    }

    @ParameterizedTest
    @ValueSource(strings = {"job(); _exit(0);", "dispatch(); _exit(0);", "dispatch(); leave();"})
    void aChildThatCallsThroughAPointerMayRunAnything(String child) throws IOException {
        String source =
                """
                T void step(void) { getpid(); }
                void (*volatile job)(void) = step;
                T void dispatch(void) { job(); }
                T void end(void) { _exit(0); }
                T void leave(void) { end(); }
                T int main(void) { step(); if (!fork()) { %s } wait(0); }
                """;
        compiler = "clang -O2";

        assertThat(run(source.formatted(child), "")).contains("step\t1\tincomplete");
    }

    @Test
    void aRunThatDidNotForkHasNoDoubt() throws IOException {
        assertThat(run(FORKING, "")).allMatch(row -> row.endsWith("\t"));
    }

    @Test
    void aThreadThatIsNeverJoinedAndWroteNothingLeavesADoubt() throws IOException {
        assertThat(run(THREADED, "thread")).contains("step\t1\tincomplete");
    }

    @Test
    void soDoesAThreadOfTheStandardLibrary() throws IOException {
        String source =
                """
                #include <thread>
                T void step() {}
                T int main() { step(); new std::thread([] { step(); pause(); }); usleep(20000); }
                """;
        compiler = "clang++ -x c++";

        assertThat(run(source, "")).contains("step()\t1\tincomplete");
    }

    @Test
    void theFlightRecorderLosesNoThreadThatMayHaveBeenStarted() throws IOException {
        String source =
                """
                #include <xray/xray_interface.h>
                #include <xray/xray_log_interface.h>
                T void step() {}
                static void *work(void *) { pause(); return 0; }
                int main(int count, char **) {
                  __xray_log_select_mode("xray-fdr");
                  __xray_log_init_mode("xray-fdr", "func_duration_threshold_us=0");
                  __xray_patch();
                  pthread_t thread;
                  if (count > 1) pthread_create(&thread, 0, work, 0);
                  for (int i = 0; i < 100; i++) step();
                  __xray_log_finalize();
                  __xray_log_flushLog();
                }
                """;
        compiler = "clang++ -x c++";
        options = "";

        assertThat(run(source, "")).contains("step()\t100\t");
    }

    @Test
    void aRunThatStartedNoThreadHasNoDoubt() throws IOException {
        assertThat(run(THREADED, "")).allMatch(row -> row.endsWith("\t"));
    }

    @Test
    void aFunctionThatIsAlsoCalledBeyondTheDepthLimitIsIncomplete() throws IOException {
        String source =
                """
                T void leaf(void) {}
                T void other(void) {}
                static void untraced(void) { leaf(); }
                T void descend(int depth) { if (depth) descend(depth - 1); else untraced(); }
                T int main(void) { leaf(); other(); descend(100); }
                """;

        assertThat(run(source, "")).contains("leaf\t1\tincomplete", "other\t1\t");
    }

    @Test
    void aFunctionThatIsTooQuickForTheDefaultThresholdIsIncomplete() throws IOException {
        String source =
                """
                T void tiny(void) {}
                T void nap(void) { usleep(2000); }
                T int main(void) { nap(); for (int i = 0; i < 3; i++) tiny(); }
                """;

        assertThat(run(source, "", 5))
                .anyMatch(row -> row.matches("tiny.*incomplete"))
                .contains("nap\t1\t");
    }

    @Test
    void aQuickFunctionThatMayNotHaveBeenCalledHasNoDoubt() throws IOException {
        String source =
                """
                T void tiny(void) {}
                T void nap(void) { usleep(2000); }
                T int main(int count, char **words) { nap(); if (count > 1) for (int i = 0; i < 3; i++) tiny(); }
                """;

        assertThat(run(source, "")).allMatch(row -> row.endsWith("\t"));
    }

    private List<String> run(String source, String argument) throws IOException {
        return run(source, argument, 0);
    }

    private List<String> run(String source, String argument, int threshold) throws IOException {
        Files.writeString(
                folder.resolve("app.c"),
                """
                #include <pthread.h>
                #include <sys/wait.h>
                #include <unistd.h>
                #define T __attribute__((xray_always_instrument, noinline))
                """
                        + source);
        Shell.run(
                folder,
                """
                %s -fxray-instrument -pthread app.c -o app
                export XRAY_OPTIONS="%s"
                XRAY_BASIC_OPTIONS=func_duration_threshold_us=%d ./app %s
                mv xray-log.app.* log
                """
                        .formatted(compiler, options, threshold, argument));
        return calls("log");
    }

    private List<String> calls(String log) {
        return Call.in(folder, "list", "app", "--trace", log, "--json").columns("name", "calls", "doubts");
    }
}
