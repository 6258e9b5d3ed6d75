package dev.sledlens.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Binaries are listed from the oldest to the newest. */
class BuildChoiceTest {
    private Folder folder;

    @BeforeEach
    void makeWorkspace(@TempDir Path temporary) {
        folder = new Folder(temporary);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            debug/app release/app                          | release/app
            release/app debug/app                          | debug/app
            a/libx.so.1.2 b/libx.so c/libx-1.3.so          | c/libx-1.3.so
            a/libx.1.dylib b/libx.dylib                    | b/libx.dylib
            app app-debug app_release                      | app_release
            Release/libx.so Debug/libxd.so                 | Debug/libxd.so
            libx.so libx_d.so                              | libx_d.so
            .libs/app .libs/lt-app                         | .libs/lt-app
            debug/ssh debug/sshd release/ssh release/sshd  | release/ssh release/sshd
            debug/libsystem.so debug/libsystemd.so         | debug/libsystem.so debug/libsystemd.so
            test_c test_d test test1 test2                 | test_c test_d test test1 test2
            net/util.cpp.o db/util.cpp.o                   | net/util.cpp.o db/util.cpp.o
            libgtk-3.so libgtk-4.so libgtk-4               | libgtk-3.so libgtk-4.so libgtk-4
            """)
    void keepsTheNewestBuildOfEachName(String binaries, String expected) throws IOException {
        assertThat(choose(binaries, Set.of())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            CMakeLists.txt a/CMakeLists.txt b/CMakeLists.txt x/CMakeCache.txt x/a/Makefile y/build.ninja \
                | x/a/test x/b/test y/a/test                   | x/b/test y/a/test
            CMakeLists.txt src/CMakeLists.txt build/CMakeCache.txt \
                | build/src/Debug/app build/src/Release/app build/bin/app install/bin/app | install/bin/app
            a/CMakeLists.txt b/CMakeLists.txt a/build/CMakeCache.txt b/build/CMakeCache.txt \
                | a/build/main b/build/main                    | a/build/main b/build/main
            MODULE.bazel a/BUILD b/BUILD.bazel | bazel-bin/a/test bazel-bin/b/test | bazel-bin/a/test bazel-bin/b/test
            one/Makefile two/Makefile          | one/main two/main                 | one/main two/main
            Debug/makefile Release/makefile    | Debug/app Release/app             | Release/app
            Makefile                           | out/gcc/app out/clang/app         | out/clang/app
            Cargo.toml                         | target/release/app target/debug/app | target/debug/app
            """)
    void namesakesFromDifferentSourceFoldersAreDifferentPrograms(String buildFiles, String binaries, String expected)
            throws IOException {
        folder.write(buildFiles, "");

        assertThat(choose(binaries, Set.of())).isEqualTo(expected);
    }

    @Test
    void aPickedBuildWinsOverANewerOne() throws IOException {
        assertThat(choose("debug/app debug/tool release/app release/tool", Set.of(folder.root.resolve("debug/app"))))
                .isEqualTo("debug/app release/tool");
    }

    @Test
    void aBuildThatIsGoneLoses() throws IOException {
        folder.write("b/app", "");

        assertThat(BuildChoice.choose(List.of(folder.root.resolve("a/app"), folder.root.resolve("b/app")), Set.of()))
                .containsExactly(folder.root.resolve("b/app"));
    }

    private String choose(String names, Set<Path> picked) throws IOException {
        folder.write(names, "");
        List<Path> binaries = new ArrayList<>();
        for (String name : names.split(" ", -1)) {
            binaries.add(Files.setLastModifiedTime(
                    folder.root.resolve(name), FileTime.fromMillis(10_000L * binaries.size())));
        }
        return String.join(" ", folder.names(BuildChoice.choose(binaries, picked)));
    }
}
