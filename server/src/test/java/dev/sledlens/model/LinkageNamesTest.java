package dev.sledlens.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkageNamesTest {
    @ParameterizedTest
    @CsvSource({
        "_ZN4PipeC1Ei, _ZN4PipeC2Ei",
        "_ZN4PipeD0Ev, _ZN4PipeD1Ev",
        "parse, parse.constprop.0",
        "_ZL4scanv, _ZL4scanv.llvm.8812"
    })
    void variantsAndClonesAreOneFunction(String first, String second) {
        assertThat(LinkageNames.canonical(first)).isEqualTo(LinkageNames.canonical(second));
    }

    @ParameterizedTest
    @CsvSource({"_ZN4PipeC1Ei, _ZN4PipeD1Ei", "_ZN4PipeC1Ei, _ZN4PipeC1El", "_ZN4a..b1xE, _ZN4a..c1xE", "sha1, sha2"})
    void othersAreNot(String first, String second) {
        assertThat(LinkageNames.canonical(first)).isNotEqualTo(LinkageNames.canonical(second));
    }
}
