package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What GCC does to functions and their debug information, and how programs get their hooks. */
@Tag("toolchain")
class GccBuildsToolchainTest {
    private static final String SOURCES = TestData.path("mechanisms") + "/";

    @TempDir
    Path folder;

    private List<String> lenses(String source) {
        return Call.in(folder, "show", "app", source, "--json").columns("line", "title");
    }

    @Test
    void lambdasAndTheExitsOfExceptionsBelongToTheirFunctions() throws IOException {
        new Project(folder)
                .write(
                        "app.cpp",
                        """
                void risky(int);
                __attribute__((noinline)) void guarded(int x) {
                  risky(x);
                }
                int main(int count, char **) {
                  auto twice = [](int x) __attribute__((noipa)) {
                    return 2 * x;
                  };
                  guarded(twice(count));
                }
                """);
        Shell.run(
                folder,
                "g++ -g -O2 -finstrument-functions -shared -fPIC app.cpp -o app; nm app | grep -q guardedi.cold");

        assertThat(lenses("app.cpp"))
                .contains("2\tinstrument-functions · 1 enter · 2 exit", "6\tinstrument-functions · 1 enter · 1 exit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O2", "-Os", "-O2 -ffunction-sections"})
    void aLambdaWithoutAPrologueStandsOnItsFirstLine(String flags) throws IOException {
        new Project(folder)
                .write(".sledlens.yaml", "uprobeLenses: true\n")
                .write(
                        "app.cpp",
                        """
                volatile int sink;
                __attribute__((noipa)) int call(int (*function)(int)) { return function(sink); }
                int main(int count, char **) {
                  auto scaled = [](int x) __attribute__((noipa)) {
                    return sink * x;
                  };
                  return scaled(count) + call([](int x) {
                    return sink ^ x;
                  });
                }
                """);
        Shell.run(folder, "g++ -g app.cpp -o app " + flags);

        assertThat(lenses("app.cpp")).containsExactly("2\tuprobe", "3\tuprobe", "4\tuprobe", "7\tuprobe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-flto", "-gsplit-dwarf"})
    void anInlinedLambdaSaysWhereItWent(String flags) throws IOException {
        new Project(folder)
                .write(".sledlens.yaml", "noSledLenses: all\n")
                .write(
                        "app.cpp",
                        """
                volatile int sink;
                int main(int count, char **) {
                  auto square = [](int x) {
                    return sink = x * x;
                  };
                  auto generic = [count](auto x) {
                    return sink = x + count;
                  };
                  return square(count) + generic(1) + generic(2L);
                }
                """);
        Shell.run(folder, "g++ -g -O2 -pg app.cpp -o app " + flags);

        assertThat(lenses("app.cpp"))
                .containsExactly(
                        "2\tmcount · 1 site",
                        "3\tmcount: no site · inlined into 1 function",
                        "6\tmcount: no site · inlined into 1 function");
    }

    @Test
    void lambdasGetTheirCallsFromUftrace() throws IOException {
        new Project(folder)
                .write(
                        "app.cpp",
                        """
                int serve(int (*)(int), int count) {
                  auto once = [](int x) { return x; };
                  auto twice = [](auto x) { return x; };
                  return once(count) + twice(count) + twice(count);
                }
                int main() { return serve(nullptr, 0); }
                """);
        Shell.run(
                folder,
                "g++ -g -pg app.cpp -o app; uftrace record --no-event ./app; uftrace dump --chrome >trace.json");

        assertThat(Call.in(folder, "list", "app", "--trace", "trace.json")
                        .quietOut()
                        .lines())
                .anyMatch(row -> row.contains(" 1 call ") && row.endsWith("app.cpp:2"))
                .anyMatch(row -> row.contains(" 2 calls ") && row.endsWith("app.cpp:3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--demangle=no"})
    void everyKindOfNameGetsItsCallFromUftrace(String dumpOption) throws IOException {
        new Project(folder)
                .write(
                        "app.cpp",
                        """
                struct Key {
                  Key() {}
                  operator const char *() const { return ""; }
                  [[gnu::abi_tag("v2")]] int tagged() { return 0; }
                  static void *operator new(unsigned long, void *place) { return place; }
                  bool operator<(const Key &) { return false; }
                };
                template <class T> const T *first(const T *items) {
                  return [items] { return items; }();
                }
                int main() {
                  char place;
                  Key &key = *new (&place) Key;
                  return *first<char>(key) + key.tagged() + (key < key);
                }
                """);
        Shell.run(
                folder,
                "g++ -g -pg app.cpp -o app; uftrace record --no-event ./app; uftrace dump --chrome %s >trace.json"
                        .formatted(dumpOption));

        assertThat(Call.in(folder, "list", "app", "--trace", "trace.json", "--json")
                        .columns("calls", "doubts"))
                .hasSize(8)
                .containsOnly("1\t");
    }

    @Test
    void aFunctionThatAMacroDefinesShowsItsName() throws IOException {
        new Project(folder)
                .write(
                        "app.c",
                        """
                #define ATTRIBUTE(name) int name##_show(void) { return 0; }
                ATTRIBUTE(success)
                int main(void) {}
                """);
        Shell.run(folder, "gcc -g -pg app.c -o app");

        assertThat(lenses("app.c")).containsExactly("2\tmcount · 1 site · as success_show", "3\tmcount · 1 site");
    }

    @Test
    void aFunctionWithoutASiteKeepsItsNameBesideAnAlias() throws IOException {
        new Project(folder)
                .write(
                        "app.c",
                        """
                __attribute__((no_instrument_function)) int middle(void) { return 0; }
                int first(void) __attribute__((alias("middle")));
                int zeroth(void) __attribute__((alias("middle")));
                int main(void) {}
                """);
        Shell.run(folder, "gcc -g -pg app.c -o app");

        assertThat(Call.in(folder, "show", "app", "app.c", "--json").columns("functions"))
                .first()
                .asString()
                .contains("\"name\":\"middle\"");
    }

    @Test
    void aFunctionThatLinkTimeOptimizationRenamedStandsOnItsSource() {
        Shell.run(
                folder,
                "cp %1$sjobs.c .; gcc -g -O2 -pg -flto -flto-partition=max -fno-ipa-cp jobs.c -x c - -o app <<<'void fail(int code) {}'"
                        .formatted(SOURCES));

        assertThat(lenses("jobs.c"))
                .anyMatch(lens -> lens.matches("12\tmcount · 1 site · as scale\\S*\\.lto_priv\\.0.*"));
    }

    @Test
    void theLibraryThatOnlyDefinesTheHooksIsNotTakenForInstrumented() {
        Shell.run(
                folder,
                """
                cp %1$s{jobs,hooks}.c .
                gcc -g -shared -fPIC hooks.c -o libhooks.so
                gcc -g -finstrument-functions jobs.c -x c - -L. -lhooks -o app <<<'void fail(int code) {}'
                """
                        .formatted(SOURCES));

        assertThat(Call.in(folder, "status").quietOut())
                .contains("app: x86_64 executable")
                .doesNotContain("libhooks");
    }

    @Test
    void theCLibrarysOneHookForEntryAndExitIsToldApartByOrder() {
        Shell.run(
                folder,
                "cp %1$sjobs.c .; gcc -g -static -finstrument-functions jobs.c -x c - -o app <<<'void fail(int code) {}'"
                        .formatted(SOURCES));

        assertThat(lenses("jobs.c")).contains("33\tinstrument-functions · 1 enter · 1 exit");
        assertThat(Call.in(folder, "sites", "app").errors()).contains("the hooks for entry and exit are one function");
    }

    @ParameterizedTest
    @CsvSource({"5, 5 nops at entry", "'2,2', 0 nops at entry · 2 before"})
    void theNopOfAProbeAtTheStartIsNotPatchable(String nops, String lens) throws IOException {
        new Project(folder)
                .write(
                        "app.c",
                        """
                #include <sys/sdt.h>
                int main(int count, char **words) {
                  DTRACE_PROBE(app, start);
                }
                """);
        Shell.run(folder, "gcc -g -O2 -fpatchable-function-entry=" + nops + " app.c -o app");

        assertThat(lenses("app.c")).contains("2\tpatchable · " + lens);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gcc -pg -ffunction-sections -Wl,--gc-sections", "clang-22 -fxray-instrument"})
    void ofAWeakFunctionOnlyTheOverridingOneIsChecked(String compiler) throws IOException {
        new Project(folder)
                .write(
                        "weak.c",
                        "__attribute__((weak)) int hook(void) { return 1; }\nint main(void) { return hook(); }\n")
                .write("strong.c", "__attribute__((xray_always_instrument)) int hook(void) { return 0; }\n");
        Shell.run(folder, compiler + " -w -g -O2 weak.c strong.c -o app");

        assertThat(Call.in(folder, "check", "app", "hook").quietOut()).isEqualTo("1 of 1 function instrumented\n");
    }

    @Test
    void aTerminalGetsColumnsAndRelativePaths() throws IOException {
        new Project(folder)
                .write(
                        "app.c",
                        """
                #include <sys/sdt.h>
                void much_longer(void) { DTRACE_PROBE(app, inside); }
                int main(void) { DTRACE_PROBE(app, go); }
                """);
        Shell.run(folder, "gcc -g app.c -o app");

        assertThat(Call.onTerminal(folder, "probes", "app").quietOut().replaceAll("0x\\w+", "0x"))
                .isEqualTo(
                        """
                        app:inside  probe  0x  much_longer  app.c:2
                        app:go      probe  0x  main         app.c:3
                        """);
        assertThat(Call.onTerminal(folder, "sites", "app").quietOut()).contains("app:go in main             app.c:3");
        assertThat(Call.in(folder, "sites", "app").quietOut()).contains("app:go in main  " + folder.resolve("app.c"));
    }
}
