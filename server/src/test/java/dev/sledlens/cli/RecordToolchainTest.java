package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records real programs with the real runtime. The counts are those of testdata/recorded/subject.c. */
@Tag("toolchain")
class RecordToolchainTest {
    private static final Path SOURCE = TestData.path("recorded/subject.c");

    @TempDir
    static Path tools;

    @TempDir
    Path folder;

    @BeforeAll
    static void build() throws IOException {
        Files.writeString(
                tools.resolve("sledlens"),
                "#!/bin/sh\nLC_ALL=C.UTF-8 exec '%s/bin/java' '@%s' -cp '%s' %s \"$@\"\n"
                        .formatted(
                                System.getProperty("java.home"),
                                TestData.REPOSITORY.resolve("server/jvm.options"),
                                System.getProperty("java.class.path"),
                                Main.class.getName()));
        Shell.run(
                tools,
                """
                chmod +x sledlens
                mkdir built && cd built
                clang -g -O1 -fxray-instrument -pthread '%s' -o app
                """
                        .formatted(SOURCE));
    }

    private String run(String script) {
        return Shell.run(folder, "PATH='%s':$PATH; cp '%1$s/built/app' .\n".formatted(tools) + script);
    }

    private List<String> calls(String binary, String log) {
        return Call.in(folder, "list", binary, "--trace", log, "--json").columns("name", "calls", "doubts");
    }

    @Test
    void theProgramKeepsItsStreamsAndStatusAndEveryCallIsKept() {
        String out = run(
                """
                echo typed | sledlens record ./app all --json 2>errors || echo "status $?"
                grep -c 'calls of 4 functions.*status 3' errors
                mv xray-log.app.* log; ls -A | grep -c 'sledlens\\|^xray-log' || true
                """);

        assertThat(out).isEqualTo("typed\n--json\nstatus 3\n1\n0\n");
        assertThat(calls("app", "log")).contains("descend\t5001\t", "tick\t103\t", "pooled\t10\t", "main\t1\t");
    }

    /** A terminal signals the whole group, and {@code kill} one process. Either way the program gets it once. */
    @ParameterizedTest
    @ValueSource(strings = {"-$!", "$!"})
    void anInterruptReachesTheProgramOnceAndItsCallsAreKept(String target) {
        String out = run(
                """
                set -m
                env --default-signal sledlens record -o log -- ./app wait >out 2>errors &
                until [[ -s out && -e log ]]; do kill -0 $!; sleep 0.1; done
                kill -INT -- %s
                wait $! || echo "status $?"
                cat out
                """
                        .formatted(target));

        assertThat(out).isEqualTo("status 130\nwaiting\n1 signal\n");
        assertThat(calls("app", "log")).anyMatch(row -> row.startsWith("tick\t3\t"));
    }

    @Test
    void librariesGetTheirNumbersAlsoWhenLoadedTwice() {
        run(
                """
                for name in first second plugin; do
                  clang -g -shared -fPIC -fxray-instrument -fxray-shared -DLIBRARY=$name '%1$s' -o lib$name.so
                done
                clang -g -fxray-instrument -fxray-shared -DHOST '%1$s' -L. -lfirst -lsecond -Wl,-rpath,"$PWD" -o host
                sledlens record -o log -- ./host
                """
                        .formatted(SOURCE));

        assertThat(calls("host", "log"))
                .containsExactlyInAnyOrder("main\t1\t", "first\t1\t", "second\t2\t", "plugin\t6\t");
    }

    @Test
    void eachProgramThatAScriptStartsGetsItsLogAndManifest() {
        String out = run(
                """
                printf '#!/bin/sh\\n./app all </dev/null\\n./app\\n' >both; chmod +x both
                sledlens record -o log --threshold 1000000 --buffered -- ./both >/dev/null
                sledlens record -o log -- ./both >/dev/null
                rm app; sledlens compare log log --json | grep -c '"same"'; ls manifest.xray-log.app.* | wc -l
                """);

        assertThat(out.lines().toList().get(0)).isEqualTo("4");
        assertThat(out.lines().toList().get(1)).isNotEqualTo("0");
    }

    @Test
    void theSummarySaysWhenItHadToBuffer() {
        String out = run(
                """
                cat >both.c <<END
                #include <pthread.h>
                #include <unistd.h>
                static void *idle(void *unused) { return unused; }
                [[clang::xray_always_instrument]] void step(void) {}
                [[clang::xray_always_instrument]] void other(void) {}
                static void spawn(void) { if (!fork()) { step(); _exit(0); } }
                [[clang::xray_always_instrument]] int main() {
                  pthread_t thread;
                  pthread_create(&thread, 0, idle, 0);
                  pthread_join(thread, 0);
                  step();
                  other();
                  spawn();
                }
                END
                clang -std=c2x -fxray-instrument -pthread both.c -o both
                sledlens record -o log -- ./both 2>&1
                """);

        assertThat(out).contains("records were buffered, since the program can both fork and start threads");
        assertThat(calls("both", "log")).contains("step\t1\tincomplete", "other\t1\t");
    }

    @Test
    void aThreadThatTakesItsBufferWithItLeavesADoubt() {
        run(
                """
                cat >alive.c <<END
                #include <pthread.h>
                #include <unistd.h>
                [[clang::xray_always_instrument]] void step(void) {}
                static void *work(void *forever) { step(); while (forever) pause(); return 0; }
                int main(int count, char **words) {
                  pthread_t thread;
                  step();
                  pthread_create(&thread, 0, work, words[1]);
                  return count > 1 ? sleep(1) : pthread_join(thread, 0);
                }
                END
                clang -std=c2x -fxray-instrument -pthread alive.c -o alive
                sledlens record --buffered -o left -- ./alive forever
                sledlens record --buffered -o joined -- ./alive
                """);

        assertThat(calls("alive", "left")).contains("step\t1\tincomplete");
        assertThat(calls("alive", "joined")).contains("step\t2\t");
    }

    @Test
    void whatCannotBeRecordedGetsItsCause() {
        String out = run(
                """
                refused() { sledlens record "$@" 2>&1 | grep ^sledlens | tail -1 || echo "status ${PIPESTATUS[0]}"; }
                clang -pthread '%1$s' -o plain
                clang -pthread -fxray-instrument -fno-xray-link-deps '%1$s' -o bare
                echo precious >notes
                refused ./plain; refused ./bare; refused true; refused -o notes ./app; cat notes
                (ulimit -f 200; refused -o cut ./app all </dev/null)
                """
                        .formatted(SOURCE));

        assertThat(out)
                .containsSubsequence(
                        "./plain: has no XRay sleds",
                        "status 1",
                        "./bare: has sleds but no XRay runtime",
                        "status 1",
                        "true: wrote no log",
                        "status 1",
                        "notes: is not an XRay log, and would be lost",
                        "status 1\nprecious",
                        "File size limit exceeded",
                        "status 153");
    }

    @Test
    void theManualsLoopRunsAsItIsWritten() throws IOException {
        TestData.copy("demo", folder);
        String commands = Pattern.compile("(?m)^\\$ (.*)$")
                .matcher(Files.readString(TestData.REPOSITORY.resolve("docs/loop.md")))
                .results()
                .map((MatchResult command) -> command.group(1))
                .collect(Collectors.joining("\n"));

        assertThat(run(commands)).containsSubsequence("50 calls", "slower  match(Order)", "CI fails", "2 of 2");
    }
}
