package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands of hovers as a user would paste them. gdb and uftrace start the program; bpftrace and perf only look up what to attach to. */
@Tag("toolchain")
class AttachToolchainTest {
    private static final String SOURCE =
            """
            #include <sys/sdt.h>
            volatile int total;
            static __attribute__((noinline)) void größe(int step, int factor) {
              total += step * factor;
              DTRACE_PROBE1(shop, weighed, total);
            }
            int main(int count, char **arguments) {
              größe(count, 3);
              größe(count + 1, 3);
            }
            """;

    /** In place of the real ones: gdb without a prompt, and dry runs, which print what they would attach to. */
    private static final String TOOLS =
            """
            gdb() { command gdb -nx -batch "$@" 2>&1; }
            bpftrace() { command bpftrace -d "$@" 2>&1 || true; }
            perf() { command perf "${@/#--add/--definition}"; }
            sudo() { "$@"; }
            """;

    @TempDir
    Path temporary;

    private Path folder;

    private TestClient edit(String folderName, String flags) throws IOException {
        folder = Files.createDirectory(temporary.resolve(folderName));
        Project project = new Project(folder).write("shop.c", SOURCE).settings("uprobeLenses: true");
        Shell.run(folder, "gcc -g -O2 " + flags + " shop.c -o shop");
        return project.edit();
    }

    private String run(String hover, String tool) {
        Matcher command = Pattern.compile("(`+) ?((?:sudo )?" + tool + " .*?) ?\\1 *(?:\n|$)")
                .matcher(hover);
        assertThat(command.find()).as(hover).isTrue();
        return Shell.run(folder, TOOLS + command.group(2));
    }

    @Test
    void gdbStopsAndBpftraceParsesWhateverThePathHolds() throws IOException {
        try (TestClient client = edit("Bob's $HOME; `ü` (1)", "")) {
            Tab shop = client.open("shop.c");
            String function = shop.hover("größe(int");
            String probe = shop.hover("DTRACE_PROBE1");

            assertThat(run(function, "gdb")).contains("Breakpoint 1, größe (");
            assertThat(run(probe, "gdb")).containsPattern("Breakpoint 1, .*größe .*shop.c:5");
            assertThat(run(function, "bpftrace")).contains("\n uprobe:" + folder + "/shop:größe.constprop.0\n");
            assertThat(run(probe, "bpftrace")).contains("\n usdt:" + folder + "/shop:shop:weighed\n");
        }
    }

    @Test
    void perfFindsACloneInCAndEachOverloadInCpp() throws IOException {
        try (TestClient client = edit("Bob's shop", "")) {
            assertThat(run(client.open("shop.c").hover("größe(int"), "perf"))
                    .endsWith("/shop:0x" + addressOf("größe.constprop.0", "shop") + "\n");
        }
        Project project = new Project(folder)
                .write("sizes.cpp", "int size(int) { return 1; }\nint size(long) { return 2; }\nint main() {}\n");
        Shell.run(folder, "g++ -g sizes.cpp -o sizes");
        try (TestClient client = project.edit()) {
            Tab sizes = client.open("sizes.cpp");

            assertThat(run(sizes.hover("size(int"), "perf")).endsWith(":0x" + addressOf("_Z4sizei", "sizes") + "\n");
            assertThat(run(sizes.hover("size(long"), "perf")).endsWith(":0x" + addressOf("_Z4sizel", "sizes") + "\n");
        }
    }

    /** In a PIE, that is also the offset in the file. */
    private String addressOf(String symbol, String program) {
        return Shell.run(folder, "nm %s | sed -n 's/^0*\\(.*\\) . %s$/\\1/p'".formatted(program, symbol))
                .strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-pg", "-fpatchable-function-entry=5", "-finstrument-functions"})
    void uftraceSeesBothCalls(String flags) throws IOException {
        try (TestClient client = edit("shop", flags)) {
            String calls = run(client.open("shop.c").hover("größe(int"), "uftrace");

            assertThat(calls.lines().filter(line -> line.contains("größe")))
                    .as(calls)
                    .hasSize(2);
        }
    }

    @Test
    void bpftraceParsesTheCommandsForAKernel() throws IOException {
        folder = temporary;
        try (TestClient client = new Project(folder)
                .add("mechanisms/kernel.c", "mechanisms/vmlinux")
                .edit()) {
            Tab kernel = client.open("kernel.c");

            assertThat(run(kernel.hover("finish_switch(struct"), "bpftrace"))
                    .contains("\n kprobe:finish_switch.isra.0\n");
            assertThat(run(kernel.hover("trace_task_switch("), "bpftrace"))
                    // Having parsed it, bpftrace looks for the event in the running kernel.
                    .contains("tracepoints not found: *:task_switch\n");
        }
    }
}
