package dev.sledlens.debugfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitFilesTest extends Tree {
    private SplitFiles of(String binary) {
        return new SplitFiles(root.resolve(binary), List.of(root.resolve("symbols")), files);
    }

    @ParameterizedTest
    @CsvSource({
        "obj/a.dwo, /gone/build, build/obj/a.dwo",
        "obj/a.dwo, ., build/obj/a.dwo",
        "obj/a.dwo, , build/obj/a.dwo",
        "../obj/a.dwo, build/lib, build/obj/a.dwo",
        "/gone/build/obj/a.dwo, /elsewhere, build/obj/a.dwo",
        "obj\\a.dwo, C:\\gone\\build, build/obj/a.dwo",
        "out/obj/a.dwo, /proc/self/cwd, out/obj/a.dwo",
        "obj/a.dwo, /gone/build, build/bin/a.dwo",
        "obj/a.dwo, /gone/build, symbols/obj/a.dwo"
    })
    void findsASplitUnitAfterTheTreeMoved(String name, String compilationFolder, String place) throws IOException {
        put("elf/app", "build/bin/app");
        Path unit = put("elf/main.o", place);

        assertThat(of("build/bin/app").candidates(name, compilationFolder)).containsExactly(unit);
    }

    @Test
    void theRecordedPlaceComesFirstAndThenTheLongestMatch() throws IOException {
        Path beside = put("elf/main.o", "new/a.dwo");
        Path moved = put("elf/main.o", "new/obj/a.dwo");
        Path recorded = put("elf/main.o", "old/obj/a.dwo");
        Files.createDirectory(root.resolve("a.dwo"));

        assertThat(of("new/app").candidates("obj/a.dwo", root.resolve("old").toString()))
                .containsExactly(recorded, moved, beside);
    }

    @ParameterizedTest
    @CsvSource({"app,app.dwp", "app,symbols/app.dwp", "app,app.debug.dwp", "app.debug,app.dwp"})
    void findsThePackage(String binary, String place) throws IOException {
        assertThat(of(binary).findPackage()).isNull();
        Path dwp = put("elf/main.o", place);

        assertThat(of(binary).findPackage()).extracting(BinaryFile::name).isEqualTo(dwp.toString());
    }
}
