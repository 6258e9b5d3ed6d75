package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program is real, so that clang can judge the list. The log is written here, so that its times are fixed. */
@Tag("toolchain")
class AdviseToolchainTest {
    private static final String BUILD =
            "clang -g -fxray-instrument -fxray-instruction-threshold=1 -fuse-ld=lld" + " a.cpp b.cpp -o app ";

    @TempDir
    Path folder;

    private final ByteBuffer log = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
    private long now;

    @BeforeEach
    void buildAndTrace() throws IOException {
        Files.writeString(
                folder.resolve("a.cpp"),
                """
                struct Point { Point(); };
                Point::Point() {}
                void tiny() {}
                void rare() {}
                void slow() {}
                void spiky() {}
                void guarded() {}
                [[clang::xray_always_instrument]] void marked() {}
                static void helper() {}
                int main() { helper(); }
                """);
        Files.writeString(folder.resolve("b.cpp"), "static void helper() {}\nvoid other() { helper(); }\n");
        Files.writeString(folder.resolve(".sledlens.yaml"), "required: guarded\ntraces: log\n");
        Shell.run(folder, BUILD);
        List<String> names = withSleds();
        // The header of a basic-mode log, with a tick for each nanosecond.
        log.putShort((short) 3)
                .putShort((short) 0)
                .putInt(3)
                .putLong(1_000_000_000)
                .putLong(0)
                .putLong(0);
        record(0, names.indexOf("main"));
        calls(names.indexOf("tiny()"), 2000, 200);
        calls(names.indexOf("Point::Point()"), 1000, 300);
        calls(names.indexOf("rare()"), 9, 200);
        calls(names.indexOf("slow()"), 190, 50_000);
        calls(names.indexOf("spiky()"), 199, 200);
        calls(names.indexOf("spiky()"), 1, 40_000_000);
        calls(names.indexOf("guarded()"), 200, 200);
        calls(names.indexOf("marked()"), 200, 200);
        calls(names.indexOf("helper()"), 190, 200);
        calls(names.lastIndexOf("helper()"), 10, 50_000);
        record(1, names.indexOf("main"));
        Files.write(folder.resolve("log"), Arrays.copyOf(log.array(), log.position()));
    }

    @Test
    void clangTakesTheSledsFromTheShortAndFrequentAlone() {
        List<String> expected = new ArrayList<>(withSleds());
        expected.removeAll(List.of("tiny()", "Point::Point()"));
        Call call = Call.in(folder, "advise", "app", "--trace", "log", "-o", "never.txt");
        assertThat(call.quietOut())
                .contains(
                        "2 functions, which saves 75% of the records (6000 of 8000) and about 1.2 ms",
                        "left alone (required): guarded()",
                        "left alone (always-instrument): marked()",
                        "left alone (a function of another file has its name): helper()");
        Shell.run(folder, BUILD + "-fxray-attr-list=never.txt");
        assertThat(withSleds()).isEqualTo(expected);
    }

    @Test
    void withoutAFileTheListIsAllOfTheOutput() {
        Call call = Call.in(folder, "advise", "app", "--trace", "log");
        assertThat(call.out().lines().filter(line -> !line.startsWith("#")))
                .containsExactly("[never]", "fun:_Z4tinyv", "fun:_ZN5PointC1Ev", "fun:_ZN5PointC2Ev");
        assertThat(call.errors()).contains("75% of the records");
        assertThat(Call.in(folder, "advise", "app", "--trace", "log", "-o", "log")
                        .errors())
                .contains("is the input");
    }

    @Test
    void theEditorOffersToTakeTheSleds() throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("a.cpp");
            assertThat(source.hover("tiny")).contains("Tracing costs about as much", "Never instrument");
            assertThat(source.hover("marked")).doesNotContain("Never instrument");
            assertThat(source.hover("guarded")).doesNotContain("Never instrument");
            assertThat(source.hover("slow")).doesNotContain("Tracing costs");
            assertThat(source.actions("tiny"))
                    .filteredOn(action -> action.getKind().equals("quickfix"))
                    .extracting(action -> action.getTitle())
                    .containsExactly("Never instrument tiny with XRay");
        }
    }

    /** In the order of their IDs. */
    private List<String> withSleds() {
        return Shell.run(folder, "llvm-xray extract -s app | grep function-enter")
                .lines()
                .map(line -> line.replaceAll(".*function-name: '?([^',]*).*", "$1"))
                .toList();
    }

    private void calls(int function, int count, long nanoseconds) {
        for (int i = 0; i < count; i++) {
            record(0, function);
            now += nanoseconds;
            record(1, function);
            now += 100;
        }
    }

    private void record(int kind, int function) {
        log.putShort((short) 0).put((byte) 0).put((byte) kind).putInt(function + 1);
        log.putLong(now).putInt(1).putInt(1).putLong(0);
    }
}
