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

    @Test
    void whatAChildMayRunBeforeItsExitIsIncomplete() throws IOException {
        assertThat(run(FORKING, "fork")).contains("step\t1\tincomplete", "other\t1\t", "main\t1\t");

        Call.in(folder, "export", "app", "--trace", "log", "--format", "profile", "-o", "saved");
        assertThat(calls("saved")).contains("step\t1\tincomplete", "other\t1\t");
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
                #define T __attribute__((xray_always_instrument))
                """
                        + source);
        Shell.run(
                folder,
                """
                clang -fxray-instrument -pthread app.c -o app
                export XRAY_OPTIONS="patch_premain=true xray_mode=xray-basic"
                XRAY_BASIC_OPTIONS=func_duration_threshold_us=%d ./app %s
                mv xray-log.app.* log
                """
                        .formatted(threshold, argument));
        return calls("log");
    }

    private List<String> calls(String log) {
        return Call.in(folder, "list", "app", "--trace", log, "--json").columns("name", "calls", "doubts");
    }
}
