package dev.sledlens.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop-macos-x86_64",
                "shop-macos-arm64",
                "shop-illumos",
                "shop-illumos-pie",
                "shop-freebsd-powerpc",
                "shop-freebsd",
                "shop-freebsd-i386",
                "store-gcc",
                "store-clang",
                "store-i386",
                "store-aarch64",
                "store-powerpc",
                "store-s390x",
                "cache-folded"
            })
    void readsTheSitesThatOtherToolsShow(String program) {
        BinaryFile file = open("probes/" + program);
        Probes probes = Probes.read(file);

        assertThat(Probes.isPresent(file)).isTrue();
        assertThat(probes.problems()).isEmpty();
        assertThat(SiteTable.rows(probes))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(SiteTable.expected(program));
    }

    @Test
    void aDsymHasTheSectionsButNoProbes() {
        BinaryFile file = open("probes/shop-macos-arm64.dSYM/Contents/Resources/DWARF/shop-macos-arm64");

        assertThat(file.section("__dof_warehouse0")).isNotNull();
        assertThat(Probes.isPresent(file)).isFalse();
        assertThat(Probes.read(file)).isEqualTo(Probes.NONE);
    }

    @Test
    void anObjectFileGivesTheNotesOfEverySection() {
        BinaryFile file = open("probes/cache.o");

        assertThat(Probes.read(file).sites())
                .extracting(ProbeSite::name, site -> file.sections().stream()
                        .filter(section -> section.executable() && section.contains(site.address()))
                        .findFirst()
                        .orElseThrow()
                        .name())
                .containsExactly(
                        tuple("start", ".text"),
                        tuple("find", ".text._Z4findIiET_S0_"),
                        tuple("find", ".text._Z4findIjET_S0_"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            ''                                  | ''
            :                                   | ''
            -4@%edi 8f@%rax  8@$5               | -4@%edi;8f@%rax;8@$5
            8@[sp, 16] -4@x1                    | 8@[sp, 16];-4@x1
            4@DWORD PTR [rbp-4] 8@rax           | 4@DWORD PTR [rbp-4];8@rax
            %rdi 8(%rsp, %rax) $1               | %rdi;8(%rsp, %rax);$1
            """)
    void splitsArgumentsBetweenOperands(String text, String expected) {
        assertThat(String.join(";", SdtArguments.split(text, SdtNotes.MAX_ARGUMENTS)))
                .isEqualTo(expected);
    }

    private static BinaryFile open(String name) {
        return BinaryFiles.open(FileSet.borrow(TestData.path(name)));
    }
}
