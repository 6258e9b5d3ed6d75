package dev.sledlens.trace;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("toolchain")
class LlvmAccountTest {
    @Test
    void agreesOnLogsOfTheRealRuntime(@TempDir Path folder) throws IOException {
        // The flight recorder has one buffer a thread, because llvm-xray can shuffle a thread's buffers.
        Shell.run(
                folder,
                """
                SOURCES='%s'
                source "$SOURCES/record.sh"
                record basic xray-basic '' 400 throw
                record fdr xray-fdr buffer_size=262144 400 throw
                account basic
                account fdr
                """
                        .formatted(TestData.path("traces")));
        for (String name : List.of("basic", "fdr")) {
            Logs.assertAgrees(
                    Logs.read(Files.readAllBytes(folder.resolve(name + ".xray"))),
                    Files.readAllLines(folder.resolve(name + ".csv")));
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 2", "false, 3", "true, 1", "true, 2", "true, 3", "true, 4", "true, 5"})
    void agreesOnEveryVersion(boolean flightRecorder, int version, @TempDir Path folder) throws IOException {
        byte[] log = LogWriter.sample(flightRecorder, version, ByteOrder.LITTLE_ENDIAN);
        Files.write(folder.resolve("log"), log);
        Logs.assertAgrees(
                Logs.read(log),
                Shell.run(folder, "llvm-xray account -d --format=csv log")
                        .lines()
                        .toList());
    }
}
