package dev.sledlens.discovery;

import static dev.sledlens.discovery.Folder.INSTRUMENTED;
import static dev.sledlens.discovery.Folder.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one scan finds in the trees that build systems leave. */
class BuildLayoutsTest {
    private Folder folder;

    @BeforeEach
    void makeWorkspace(@TempDir Path temporary) throws IOException {
        folder = new Folder(Files.createDirectory(temporary.resolve("mon café")));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            CMake     | build/app build/src/net/libnet.so.1.2 | build/CMakeFiles/3.25.1/CompilerIdCXX/a.out
            CLion     | cmake-build-debug/app                 | cmake-build-debug/_CPack_Packages/Linux/bin/app
            presets   | out/build/x64-debug/tools/app         | out/build/x64-debug/app.debug
            Meson     | builddir/app builddir/lib/libx.so     | builddir/meson-private/sanitycheckc.exe builddir/app.p/gen
            Make      | a.out app bin/tool src/util/tool.x86  | app.tmp4f2a .git/hooks/app node_modules/esbuild/bin/esbuild
            libtool   | src/.libs/app src/.libs/libx.so.0.0.0 | src/.deps/app
            Cargo     | target/debug/app target/debug/examples/tour | target/debug/deps/app-0123456789abcdef \
            target/debug/examples/tour-0123456789abcdef target/debug/build/app-1/build-script-build
            cross     | target/aarch64-unknown-linux-gnu/release/app | target/aarch64-unknown-linux-gnu/release/deps/app-1
            Xcode     | build/Debug/app                       | build/Debug/app.dSYM/Contents/Resources/DWARF/app
            dotted    | build.debug/app build.d/app           | build.debug/app.dbg
            """)
    void findsTheProductsAndNotTheirCopies(String system, String products, String others) throws IOException {
        folder.write(products + " " + others, INSTRUMENTED);

        assertThat(folder.binaries()).as(system).containsExactlyInAnyOrder(products.split(" "));
        assertThat(folder.scan().complete()).isTrue();
    }

    @Test
    void bazelsOutputIsFoundOnceThroughItsSymlinks() throws IOException {
        String execroot = "../cache/execroot/_main";
        String bin = execroot + "/bazel-out/k8-fastbuild/bin";
        folder.link("bazel-bin", bin);
        folder.link("bazel-out", execroot + "/bazel-out");
        folder.link("bazel-workspace", execroot);
        assertThat(folder.binaries()).isEmpty();

        for (String name : new String[] {"main/app", "main/app.runfiles/_main/main/app", "_solib_k8/libmain.so"}) {
            folder.write(bin + "/" + name, INSTRUMENTED);
        }
        assertThat(folder.binaries()).containsExactly("bazel-bin/main/app");

        folder.write(execroot + "/bazel-out/k8-opt/bin/main/other", INSTRUMENTED);
        Files.delete(folder.root.resolve("bazel-bin"));
        folder.link("bazel-bin", execroot + "/bazel-out/k8-opt/bin");
        folder.scan();
        assertThat(folder.binaries()).containsExactly("bazel-bin/main/other");
    }

    @Test
    void aLinkedCompilationDatabaseLeadsToABuildOutsideTheWorkspace() throws IOException {
        folder.write("../elsewhere/tools/app ../neighbour/app", INSTRUMENTED);
        folder.link("compile_commands.json", "../elsewhere/compile_commands.json");

        assertThat(folder.scan().binaries())
                .containsExactly(folder.root.resolve("../elsewhere/tools/app").toRealPath());
    }

    @Test
    void aFileWithSeveralNamesIsFoundByItsOwn() throws IOException {
        folder.write("build/libx.so.1.2", INSTRUMENTED);
        folder.link("build/libx.so", "libx.so.1");
        folder.link("build/libx.so.1", "libx.so.1.2");

        assertThat(folder.binaries()).containsExactly("build/libx.so.1.2");
    }

    @Test
    void likelyPlacesComeFirst() throws IOException {
        folder.write("a/b/tool build/z/app build/main", INSTRUMENTED);

        assertThat(folder.binaries()).containsExactly("build/main", "build/z/app", "a/b/tool");
    }

    @Test
    void pythonEnvironmentsAreNoPartOfTheProject() throws IOException {
        folder.write("venv/bin/python venv/pyvenv.cfg env/bin/python env/conda-meta/history", INSTRUMENTED);

        assertThat(folder.binaries()).isEmpty();
    }

    @Test
    void onlyLinkedBinariesAreJudged() throws IOException {
        String machO = "\317\372\355\376" + "\0".repeat(8);
        String universal = "\312\376\272\276\0\0\0\1" + "\0".repeat(11) + "\40" + "\0".repeat(12);
        folder.write("big-endian", "\177ELF\1\2" + "\0".repeat(10) + "\0\2");
        folder.write("mac", machO + "\2");
        folder.write("universal", universal + machO + "\6");
        folder.write("object", PLAIN.replace('\3', '\1'));
        folder.write("core", PLAIN.replace('\3', '\4'));
        folder.write("mac-symbols", machO + "\12");
        folder.write("universal-archive", universal + "!<arch>\n");
        folder.write("script", "#!/bin/sh\n");
        folder.write("empty", "");

        assertThat(folder.names(folder.scan().plainBinaries())).containsExactly("big-endian", "mac", "universal");
        assertThat(folder.judged).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "CMakeLists.txt, add_compile_options(-fxray-instrument), true",
        "Makefile, XRAY ?= 1, true",
        ".cargo/config.toml, rustflags = -Zinstrument-xray, true",
        "build/compile_commands.json, clang++ -fxray-instrument, true",
        "Makefile, CFLAGS = -g -pg, true",
        "build/compile_commands.json, gcc -fpatchable-function-entry=2, true",
        "CMakeLists.txt, -finstrument-functions, true",
        "Makefile, LIBS = libdb-pg -pgo, false",
        "build/CMakeCache.txt, HOME=/home/xray, false",
        "README, -fxray-instrument, false"
    })
    void buildFilesTellWhetherTheWorkspaceAsksForSites(String file, String text, boolean expected) throws IOException {
        folder.write(file, text);

        assertThat(folder.scan().asksForSites()).isEqualTo(expected);
    }

    @Test
    void loopsAndDevicesAreLeftAlone() throws IOException {
        folder.write("build/app", INSTRUMENTED);
        folder.link("build/build", ".");
        folder.link("build/out", "..");
        folder.link("build/bin", "../..");
        folder.link("build/ping", "pong");
        folder.link("build/pong", "ping");
        folder.link("build/compile_commands.json", "zero");
        folder.link("build/zero", "/dev/zero");
        folder.link("out", "build");

        assertThat(folder.binaries()).containsExactly("build/app");
        assertThat(folder.scan().complete()).isTrue();
        // JUnit warns of a link that leaves its folder.
        Files.delete(folder.root.resolve("build/zero"));
    }

    @Test
    @Tag("toolchain")
    void fifosDoNotBlock() throws IOException {
        folder.write("build/app build/bin/tool", INSTRUMENTED);
        Shell.run(folder.root, "mkfifo -m 755 Makefile out build/pipe build/libpipe.so build/CMakeCache.txt");
        assertThat(folder.binaries()).containsExactly("build/app", "build/bin/tool");

        Shell.run(folder.root, "rm -r build/app build/bin; mkfifo -m 755 build/app build/bin");
        assertThat(folder.binaries()).isEmpty();
    }
}
