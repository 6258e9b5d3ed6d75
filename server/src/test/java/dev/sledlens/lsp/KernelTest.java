package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A small program with a kernel's tables, and a module of it. {@code bench/run kernel} checks a real one. */
class KernelTest {
    @TempDir
    Path folder;

    private TestClient edit(String suffix) throws IOException {
        return new Project(folder)
                .add("mechanisms/kernel.c", "mechanisms/driver.c", "mechanisms/tracepoints.h")
                .add("mechanisms/vmlinux" + suffix, "mechanisms/driver" + suffix + ".ko")
                .edit();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-arm64"})
    void functionsAndTracepointsHaveLensesWithoutSettings(String suffix) throws IOException {
        try (TestClient client = edit(suffix)) {
            assertThat(client.open("kernel.c").lenses())
                    .containsExactly(
                            "12: ftrace · as finish_switch.isra.0",
                            "16: ftrace: no site · probably marked notrace",
                            "20: ftrace: no site · probably overridden by another definition",
                            "24: ftrace",
                            "25: tracepoint task_switch · 1 site",
                            "26: tracepoint task_switch · 1 is-enabled",
                            "28: tracepoint task_load_tp · 1 site");
            assertThat(client.open("driver.c").lenses())
                    .containsExactly("5: ftrace", "6: tracepoint task_switch · 1 site");
        }
    }

    @Test
    void aUnitWithADamagedFileListCostsTheOthersNoLens() throws IOException {
        // By readelf: where .debug_line has the folder and the first file of arch.c's unit. Name 0 is "kernel.c".
        int debugLine = 0xb37;
        ByteBuffer kernel = ByteBuffer.wrap(Files.readAllBytes(TestData.path("mechanisms/vmlinux")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(debugLine + 0x169, Integer.MAX_VALUE)
                .putInt(debugLine + 0x173, 0);
        try (TestClient client = new Project(folder)
                .add("mechanisms/kernel.c", "mechanisms/tracepoints.h")
                .write("vmlinux", kernel.array())
                .edit()) {
            assertThat(client.open("kernel.c").lenses()).contains("24: ftrace");
            assertThat(client.status().toString()).contains(".debug_line_str", "damaged");
        }
    }

    @Test
    void hoversGiveTheCommandsOfTheKernelsTracers() throws IOException {
        try (TestClient client = edit("")) {
            Tab kernel = client.open("kernel.c");
            assertThat(kernel.hover("finish_switch(struct")).contains("kprobe:\"finish_switch.isra.0\"", "perf ftrace");
            assertThat(kernel.hover("trace_task_switch("))
                    .contains("'tracepoint:*:\"task_switch\"", "-e '*:task_switch'");
            // It has no event.
            assertThat(kernel.hover("trace_task_load_tp("))
                    .contains("rawtracepoint:")
                    .doesNotContain("perf");
            assertThat(client.open("driver.c").hover("driver_wake")).contains("kprobe:\"driver_wake\"");
        }
    }

    @Test
    void aTracepointFollowsItsLineThroughEdits() throws IOException {
        try (TestClient client = edit("")) {
            Tab kernel = client.open("kernel.c");
            kernel.replace("  trace_task_load_tp(next->load);", "\n  trace_task_load_tp(next->load + 1);");

            assertThat(kernel.lenses()).contains("29: tracepoint task_load_tp · 1 site · stale");
            assertThat(client.symbols("task_switch"))
                    .extracting(symbol -> symbol.getContainerName() + " "
                            + symbol.getLocation()
                                    .getLeft()
                                    .getRange()
                                    .getStart()
                                    .getLine())
                    .containsExactlyInAnyOrder("tracepoint · vmlinux 24", "tracepoint · driver.ko 5");
        }
    }
}
