package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("toolchain")
class KilledProgramTest {
    @Test
    void aMainThreadThatWroteNothingIsMissed(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("app.c"),
                """
                #include <pthread.h>
                #include <signal.h>
                void *work(void *unused) { return 0; }
                int main(void) {
                  pthread_t thread;
                  pthread_create(&thread, 0, work, 0);
                  pthread_join(thread, 0);
                  work(0);
                  raise(SIGKILL);
                }
                """);
        Shell.run(
                folder,
                """
                clang -g -pthread -fxray-instrument -fxray-instruction-threshold=1 app.c -o app
                XRAY_OPTIONS='patch_premain=true xray_mode=xray-basic' XRAY_BASIC_OPTIONS=func_duration_threshold_us=0 ./app || true
                mv xray-log.app.* run.xray
                """);

        Call list = Call.in(folder, "list", "app", "--trace", "run.xray", "--name", "work");

        assertThat(list.out()).contains("1 call", "incomplete");
        assertThat(list.errors()).contains("lacks the main thread");
    }
}
