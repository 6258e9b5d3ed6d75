package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrowingLogTest {
    private static final int RECURSE = 1;
    private static final int THROWER = 6;

    @TempDir
    Path folder;

    private Project project() throws IOException {
        return Project.workload(folder)
                .put("traces/basic.xray", "xray-log.workload.old")
                .settings("traces: ['xray-log.*']");
    }

    @Test
    void aLogIsShownWhileItGrowsAndWarnsOnce() throws IOException {
        AtomicBoolean running = new AtomicBoolean(true);
        try (TestClient client = project().edit()) {
            Tab source = client.open("workload.cpp");
            assertThat(calls(source)).isEqualTo(36);

            CompletableFuture<Long> written = CompletableFuture.supplyAsync(() -> writeCalls(running));
            eventually(() -> assertThat(calls(source)).isGreaterThan(100));
            long first = calls(source);
            eventually(() -> assertThat(calls(source)).isGreaterThan(first));
            running.set(false);

            eventually(() -> assertThat(calls(source)).isEqualTo(written.join()));
            assertThat(client.inbox.messages)
                    .filteredOn(message -> message.contains("without an exit"))
                    .hasSize(1);
        } finally {
            running.set(false);
        }
    }

    @Test
    void aNewestLogThatCannotBeReadLeavesNoOlderNumbers() throws IOException {
        Project project = project();
        try (TestClient client = project.edit()) {
            Tab source = client.open("workload.cpp");
            assertThat(calls(source)).isEqualTo(36);

            project.put("traces/profiling.xray", "xray-log.workload.new");

            eventually(() -> assertThat(source.lensesAt("int recurse")).hasSize(1));
            assertThat(client.status().get("text").getAsString()).contains("xray-log.workload.new", "profiling mode");
        }
    }

    private static long calls(Tab source) {
        String count = source.lensesAt("int recurse").stream()
                .skip(1)
                .findFirst()
                .orElse("")
                .replaceAll("\\D.*", "");
        return count.isEmpty() ? 0 : Long.parseLong(count);
    }

    /** Writes as a busy program does, with an exception in each call. Returns the number of calls. */
    private long writeCalls(AtomicBoolean running) {
        try (OutputStream log = Files.newOutputStream(folder.resolve("xray-log.workload.new"))) {
            log.write(Files.readAllBytes(TestData.path("traces/basic.xray")), 0, 32);
            long calls = 0;
            for (; running.get(); calls++) {
                ByteBuffer records = ByteBuffer.allocate(96).order(LITTLE_ENDIAN);
                add(records, 0, RECURSE, calls * 10 + 1);
                add(records, 0, THROWER, calls * 10 + 2);
                add(records, 1, RECURSE, calls * 10 + 3);
                log.write(records.array());
                LockSupport.parkNanos(100_000);
            }
            return calls;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void add(ByteBuffer records, int kind, int id, long time) {
        records.putInt(kind << 24).putInt(id).putLong(time).putInt(7).putInt(7).putLong(0);
    }
}
