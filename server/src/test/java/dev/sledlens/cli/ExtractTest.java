package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The YAML files of testdata/workspace are llvm-xray's. */
class ExtractTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void build() throws IOException {
        project = new Project(folder).add("workspace/calc", "workspace/calc.yaml", "workspace/calc.debug");
    }

    @ParameterizedTest
    @CsvSource({
        "calc, calc-without-names.yaml",
        "calc -s, calc.yaml",
        "--symbolize --demangle calc -o -, calc.yaml",
        "calc -s --no-demangle, calc-mangled.yaml",
        "calc.yaml, calc.yaml",
        "calc.debug --map calc.yaml -s --no-demangle, calc-mangled.yaml"
    })
    void writesWhatLlvmWrites(String arguments, String expected) throws IOException {
        assertThat(Call.in(folder, ("extract " + arguments).split(" ")).quietOut())
                .isEqualTo(Files.readString(TestData.path("workspace/" + expected)));
    }

    @Test
    void replacesAnOutputFileThroughItsSymlink() throws IOException {
        project.write("out/map.yaml", "old");
        Files.createSymbolicLink(project.path("link.yaml"), Path.of("out/map.yaml"));

        assertThat(Call.in(folder, "extract", "-s", "calc", "--output=link.yaml")
                        .quietOut())
                .isEmpty();
        assertThat(project.path("out/map.yaml")).hasSameBinaryContentAs(project.path("calc.yaml"));
        assertThat(project.path("out").toFile().list()).containsExactly("map.yaml");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "calc -o calc",
                "calc -o link",
                "link -o ./calc",
                "calc.yaml -o calc.yaml",
                "calc.debug --map calc.yaml -o calc.yaml"
            })
    void neverOverwritesAnInput(String arguments) throws IOException {
        Files.createSymbolicLink(project.path("link"), Path.of("calc"));
        Call call = Call.in(folder, ("extract " + arguments).split(" "));

        assertThat(call.status()).isOne();
        assertThat(call.errors()).contains("is the input");
        assertThat(project.path("calc")).hasSameBinaryContentAs(TestData.path("workspace/calc"));
        assertThat(project.path("calc.yaml")).hasSameBinaryContentAs(TestData.path("workspace/calc.yaml"));
    }

    @Test
    void aSeparateDebugFileIsAnInputToo() throws IOException {
        project.add("containers/elf/app.linked", "containers/elf/app.debug");

        assertThat(Call.in(folder, "extract", "-s", "app.linked", "-o", "app.debug")
                        .errors())
                .contains("app.debug: is the input");
    }

    @Test
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path output = project.write("map.yaml", "old").path("map.yaml");
        Files.setPosixFilePermissions(output, PosixFilePermissions.fromString("rw-------"));

        WholeFile.write(output, out -> out.write('x'));

        assertThat(output).hasContent("x");
        assertThat(Files.getPosixFilePermissions(output)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNoOther() throws IOException {
        Path output = project.write("out/map.yaml", "old").path("out/map.yaml");

        assertThatThrownBy(() -> WholeFile.write(output, out -> {
                    out.write(new byte[100]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(output + ": No space left on device");
        assertThat(output).hasContent("old");
        assertThat(project.path("out").toFile().list()).containsExactly("map.yaml");
    }
}
