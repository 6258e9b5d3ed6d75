package dev.sledlens.debugfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import dev.sledlens.text.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparateDebugFileTest extends Tree {
    @Test
    void aBinaryWithItsOwnDebugInformationNeedsNoOther() throws IOException {
        put("elf/app", "app");
        put("elf/app.debug", "app.debug");
        DebugFiles found = find("app");

        assertThat(names(found)).containsExactly("app");
        assertThat(found.awaited()).isEmpty();
        assertThat(found.objects().get(0).addresses().toBinary(0x1234)).isEqualTo(0x1234);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bin/app.debug", "bin/.debug/app.debug", "symbols/app.debug"})
    void followsTheDebugLink(String place) throws IOException {
        put("elf/app.linked", "bin/renamed");
        DebugFiles before = find("bin/renamed", "symbols");
        Path debug = put("elf/app.debug", place);
        DebugFiles after = find("bin/renamed", "symbols");

        assertThat(before.problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .contains("its debug file app.debug was not found");
        assertThat(before.awaited()).containsKey(debug);
        assertThat(names(after)).containsExactly(place);
        assertThat(after.symbolFile().name()).isEqualTo(debug.toString());
        assertThat(after.problems()).isEmpty();
    }

    @Test
    void looksBesideTheTargetOfASymbolicLink() throws IOException {
        Files.createSymbolicLink(root.resolve("app"), put("elf/app.linked", "out/app"));
        put("elf/app.debug", "out/app.debug");

        assertThat(names(find("app"))).containsExactly("out/app.debug");
    }

    @Test
    void followsTheBuildId() throws IOException {
        String id = TestData.lines("containers/elf/app.id").get(0);
        String place = "symbols/.build-id/" + id.substring(0, 2) + "/" + id.substring(2) + ".debug";
        put("elf/app.stripped", "app");
        put("elf/app.debug", place);

        assertThat(names(find("app", "symbols"))).containsExactly(place);
    }

    @Test
    void equalBuildIdsSpareTheChecksum() throws IOException {
        put("elf/app.linked", "app");
        put("elf/app.zstd", "app.debug");

        assertThat(names(find("app"))).containsExactly("app.debug");
    }

    @Test
    void refusesAFileFromAnotherBuildAndGoesOn() throws IOException {
        Path binary = put("elf/app.linked", "app");
        Path stale = put("elf/other.debug", "app.debug");
        DebugFiles refused = find("app");

        assertThat(refused.objects()).isEmpty();
        assertThat(refused.problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .startsWith(stale + ": is from another build");
        assertThat(refused.awaited()).containsKey(stale);
        assertThat(files.files()).extracting(OpenFile::path).containsExactly(binary);

        put("elf/app.debug", ".debug/app.debug");
        assertThat(names(find("app"))).containsExactly(".debug/app.debug");
    }

    @Test
    void withoutABuildIdTheChecksumDecides() throws IOException {
        put("elf/libapp.so.linked", "libapp.so");
        put("elf/libapp.so", "libapp.so.debug");
        assertThat(find("libapp.so").problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .contains("its checksum is not");

        put("elf/libapp.so.debug", ".debug/libapp.so.debug");
        assertThat(names(find("libapp.so"))).containsExactly(".debug/libapp.so.debug");
    }

    @Test
    void eachMemberOfAnArchiveKnowsOnlyItsOwnAddresses() throws IOException {
        put("elf/gnu.a", "lib.a");
        DebugFiles found = find("lib.a");
        long address = found.objects().get(1).file().symbols().address(0);

        assertThat(names(found)).containsExactly("lib.a(main.o)", "lib.a(scale-with-a-long-name.o)");
        assertThat(found.objects().get(0).addresses().toDwarf(address)).isEqualTo(AddressMap.NONE);
        assertThat(found.objects().get(1).addresses().toDwarf(address)).isEqualTo(address);
    }

    @Test
    @Tag("toolchain")
    void aFifoOrLoopInPlaceOfTheFileDoesNotBlock() throws IOException {
        put("elf/app.linked", "app");
        Shell.run(root, "mkfifo app.debug; ln -s .debug .debug");

        assertThat(find("app").problems())
                .map(Fault::text)
                .containsExactly(root.resolve("app.debug") + ": is not a regular file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--dwarf-5"})
    @Tag("toolchain")
    void findsWhatDwzMovedOut(String option) throws IOException {
        put("scale.c", "scale.c");
        Shell.run(
                root,
                """
                for build in 1 2; do
                  gcc -g -O$build -shared -nostdlib -include stdio.h -fno-eliminate-unused-debug-types \\
                    -Dtotal=total$build scale.c -o a$build
                  cp a$build b$build
                  dwz %s -m common$build -M /once/here/common a$build b$build
                done
                mv common2 common
                """
                        .formatted(option));
        DebugFiles right = find("a2");
        DebugFiles wrong = find("a1");

        assertThat(right.objects().get(0).supplementary())
                .extracting(BinaryFile::name)
                .isEqualTo(root.resolve("common").toString());
        assertThat(wrong.objects().get(0).supplementary()).isNull();
        assertThat(wrong.problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .contains("common: is the supplementary debug file of");
    }
}
