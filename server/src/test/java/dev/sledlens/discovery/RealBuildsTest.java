package dev.sledlens.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.Progress;
import dev.sledlens.testing.Shell;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("toolchain")
class RealBuildsTest {
    @TempDir
    Path root;

    @Test
    void twoCMakeBuildsGiveTheLaterOnesProducts() {
        Shell.run(
                root,
                """
                mkdir net disk
                echo '[[clang::xray_always_instrument]] int main() {}' >main.cpp
                cat >CMakeLists.txt <<'END'
                cmake_minimum_required(VERSION 3.16)
                project(app CXX)
                add_library(core SHARED main.cpp)
                set_target_properties(core PROPERTIES VERSION 1.2 SOVERSION 1 DEBUG_POSTFIX d)
                add_subdirectory(net)
                add_subdirectory(disk)
                END
                for part in net disk; do
                  echo "add_executable($part ../main.cpp)
                    set_target_properties($part PROPERTIES OUTPUT_NAME check)" >$part/CMakeLists.txt
                done
                export CXX=clang++ CXXFLAGS=-fxray-instrument
                cmake -B make-debug -G 'Unix Makefiles' -DCMAKE_BUILD_TYPE=Debug && cmake --build make-debug
                cmake -B fast -G Ninja -DCMAKE_BUILD_TYPE=Release && cmake --build fast
                """);
        BuildFolderSearch.Found found = scan();

        assertThat(found.binaries()).hasSize(6);
        assertThat(found.asksForSites()).isTrue();
        assertThat(BuildChoice.choose(found.binaries(), Set.of()))
                .map(binary -> root.relativize(binary).toString())
                .containsExactly("fast/libcore.so.1.2", "fast/disk/check", "fast/net/check");
    }

    @Test
    void aCargoBuildGivesItsProgramAndExampleOnce() {
        Shell.run(
                root,
                """
                mkdir src examples
                printf '[package]\\nname = "app"\\nversion = "0.1.0"\\n' >Cargo.toml
                echo 'fn main() {}' | tee src/main.rs examples/tour.rs >build.rs
                RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Z instrument-xray=always -C link-dead-code' \
                  cargo build --offline --target-dir target --bins --examples
                """);

        assertThat(scan().binaries())
                .containsExactly(root.resolve("target/debug/app"), root.resolve("target/debug/examples/tour"));
    }

    private BuildFolderSearch.Found scan() {
        return new BuildFolderSearch(
                        root, file -> BinaryFiles.open(FileSet.borrow(file)).section("xray_instr_map") != null)
                .scan(Progress.NONE);
    }
}
