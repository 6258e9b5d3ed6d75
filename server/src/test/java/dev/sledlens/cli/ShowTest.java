package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowTest {
    @TempDir
    Path folder;

    @Test
    void printsANamedSourceWithItsLensesAndHints() throws IOException {
        Project.calc(folder);

        assertThat(Call.in(folder, "show", "build/calc", "calc.h").quietOut())
                .isEqualTo(
                        """
                calc.h
                1 │ #pragma once
                2 │
                3 │ #define TRACED [[clang::xray_always_instrument, gnu::noinline]]
                4 │
                  │ XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument
                5 │ template <typename T> TRACED T twice(T value) {
                6 │   return value * 2;  ‹exit ×2›
                7 │ }
                """);
    }

    @Test
    void printsEverySourceOfTheDemoWithItsTrace() throws IOException {
        new Project(TestData.copy("demo", folder.resolve("a clone")))
                .date("xray-log.demo", Duration.ofMillis(300), "demo");

        assertThat(Call.in(folder, "show", "a clone/demo", "--trace", "a clone/xray-log.demo")
                        .quietOut())
                .contains("a clone/book.h\n", "a clone/demo.cpp\n", "probe book:fill · 1 site", "not in this trace")
                .contains("20 calls · median 2.2 µs · p99 4.6 µs · total 37.8 µs · self ")
                .doesNotContain("stale");
    }

    /** A small binary is read whole, and only a large one needs its file to stay open. */
    @Test
    void showsALargeBinary() throws IOException {
        Project.calc(folder)
                .write("build/calc", Arrays.copyOf(Files.readAllBytes(TestData.path("workspace/calc")), 9 << 20));

        assertThat(Call.in(folder, "show", "build/calc").quietOut()).contains("XRay #9");
        assertThat(Call.in(folder, "status").quietOut()).contains("11 functions");
    }

    @Test
    void aProgramsLogMayHaveCallsInItsLibrary() throws IOException {
        Project.workload(folder).put("traces/basic.xray", "log");

        assertThat(Call.in(folder, "show", "workload", "--trace", "log").quietOut())
                .contains("36 calls")
                .doesNotContain("library.cpp");
        assertThat(Call.in(folder, "show", "libtraced.so", "--trace", "log").quietOut())
                .contains("12 calls · median 471 ns");
    }

    @Test
    void saysWhenTheBinaryHasNothingFromAFile() throws IOException {
        Project.calc(folder).add("workspace/plugin.cpp");

        assertThat(Call.in(folder, "show", "build/calc", "plugin.cpp").errors())
                .contains("plugin.cpp: build/calc has no code from this file");
    }

    @Test
    void statusSaysWhatIsLoadedAndWhatIsWrong() throws IOException {
        Project.calc(folder)
                .add("probes/store.c", "probes/store-gcc")
                .settings("binaries: [build/calc, store-gcc, missing]\ninlayhints: true");
        Call call = Call.in(folder.getParent(), "status", folder.getFileName().toString());

        assertThat(call.status()).isOne();
        assertThat(call.out().replace(folder + "/", ""))
                .isEqualTo(
                        """
                build/calc: x86_64 executable, 11 functions, 24 sleds, 0 probe sites
                store-gcc: x86_64 executable, 0 functions, 0 sleds, 7 probe sites
                warning: .sledlens.yaml:2: unknown key "inlayhints"; did you mean "inlayHints"?
                error: missing: no such file; build it, or correct its path under binaries
                """);
    }

    @Test
    void statusNamesALogThatCannotBeRead() throws IOException {
        Project.calc(folder).write("run.xray", "no log").settings("traces: run.xray");
        Call call = Call.in(folder, "status");

        assertThat(call.errors()).isEmpty();
        assertThat(call.out()).contains("11 functions", "run.xray, offset 0x0: not an XRay log");
        assertThat(call.status()).isOne();
    }

    @Test
    void statusOfAnEmptyFolderIsAReasonAndNoFailure() {
        assertThat(Call.in(folder, "status").quietOut()).contains("no binary found", "-fxray-instrument");
    }
}
