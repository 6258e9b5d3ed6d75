package dev.sledlens.debugfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import dev.sledlens.text.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AppleFilesTest extends Tree {
    private static final String INSIDE = ".dSYM/Contents/Resources/DWARF/app";

    @ParameterizedTest
    @CsvSource({"app,app", "renamed,renamed", "app,symbols/app", "App.app/Contents/MacOS/app,App.app"})
    void findsTheDsym(String binary, String bundle) throws IOException {
        put("macho/arm64/app.stripped", binary);
        Path dsym = put("macho/arm64/app" + INSIDE, bundle + INSIDE);
        DebugFiles found = find(binary, "symbols");

        assertThat(names(found)).containsExactly(bundle + INSIDE);
        assertThat(found.symbolFile().name()).isEqualTo(dsym.toString());
    }

    @Test
    void aDsymOfAnotherBuildGivesWayToTheDebugMap() throws IOException {
        TestData.copy("containers/macho/arm64", root);
        Path stale = put("macho/arm64/app" + INSIDE, "libapp.dylib" + INSIDE);
        DebugFiles found = find("libapp.dylib");

        assertThat(names(found)).containsExactly("obj/main.o", "libscale.a(scale.o)");
        assertThat(found.problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .startsWith(stale + ": is from another build");
    }

    @ParameterizedTest
    @CsvSource({"x86_64,app", "arm64,app", "x86_64,libapp.dylib", "arm64,libapp.dylib"})
    void theAddressesInObjectsLeadWhereDsymutilSays(String arch, String binary) throws IOException {
        TestData.copy("containers/macho/" + arch, root);
        put("macho/" + arch + "/" + binary, "bin/moved");
        DebugFiles found = find("bin/moved");

        assertThat(found.problems()).isEmpty();
        for (String line : TestData.lines("containers/macho/" + arch + "/" + binary + ".map")) {
            List<String> fields = List.of(line.split(" "));
            int owner = names(found).indexOf(fields.get(0));
            AddressMap map = found.objects().get(owner).addresses();
            long start = Long.decode(fields.get(2));
            long last = start + Long.decode(fields.get(3)) - 1;

            assertThat(debugAddresses(found.objects().get(owner).file())).contains(map.toDwarf(start));
            assertThat(map.toBinary(map.toDwarf(start) + last - start)).isEqualTo(last);
            assertThat(found.objects().get(1 - owner).addresses().toDwarf(last)).isEqualTo(AddressMap.NONE);
        }
        DebugObject second = found.objects().get(1);
        long droppedCopy = debugAddresses(second.file()).get(0);
        assertThat(second.file().symbols().names().text(second.file().symbols().containing(droppedCopy)))
                .isEqualTo("fallback");
        assertThat(second.addresses().toBinary(droppedCopy)).isEqualTo(AddressMap.NONE);
    }

    private static List<Long> debugAddresses(BinaryFile object) {
        Cursor cursor =
                new Cursor(Objects.requireNonNull(object.section(".debug_addr")).bytes(), object.order());
        List<Long> addresses = new ArrayList<>();
        for (cursor.skip(8); cursor.remaining() > 0; ) {
            addresses.add(cursor.u64());
        }
        return addresses;
    }

    @Test
    void namesObjectsThatAreMissingOrHoldOtherCode() throws IOException {
        put("macho/arm64/app", "app");
        Path changed = put("macho/arm64/changed.o", "obj/scale.o");
        DebugFiles found = find("app");

        assertThat(found.objects()).isEmpty();
        assertThat(found.problems()).hasSize(2);
        assertThat(found.problems().get(0).text()).startsWith("obj/main.o: was not found");
        assertThat(found.problems().get(1).text()).startsWith(changed + ": was rebuilt after");
        assertThat(found.awaited()).containsKey(root.resolve("app" + INSIDE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1"})
    @Tag("toolchain")
    void refusesAnObjectThatIsNewerThanTheLinkUnlessTheTreeWasCopied(String zeroDate) throws IOException {
        put("macho/arm64/obj/main.o", "old/main.o");
        put("macho/arm64/obj/scale.o", "old/scale.o");
        Shell.run(
                root,
                """
                ZERO_AR_DATE=%s ld64.lld -arch arm64 -platform_version macos 12 12 -e _start old/*.o -o old/app
                touch -d '1 minute' old/scale.o
                """
                        .formatted(zeroDate));
        DebugFiles inPlace = find("old/app");
        Shell.run(root, "cp -r old new; rm -r old");

        assertThat(names(inPlace)).containsExactly("old/main.o");
        assertThat(inPlace.problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .contains("scale.o: was rebuilt after");
        assertThat(names(find("new/app"))).containsExactly("new/main.o", "new/scale.o");
    }
}
