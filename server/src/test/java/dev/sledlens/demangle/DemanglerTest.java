package dev.sledlens.demangle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DemanglerTest {
    @ParameterizedTest
    @ValueSource(strings = {"cpp", "rust-v0", "rust-legacy", "written"})
    void namesEqualLlvms(String fixture) {
        Demangler demangler = new Demangler();
        assertThat(Answer.of(fixture)).isNotEmpty().allSatisfy(answer -> assertThat(answer.nameFrom(demangler))
                .isEqualTo(answer.name()));
    }

    @Test
    void aSymbolThatWasCutShortLeavesNothingBehindForTheNext() {
        Demangler demangler = new Demangler();
        for (Answer answer : Answer.of("cpp", "rust-v0")) {
            for (int length = 0; length < answer.symbol().length(); length++) {
                new Answer(answer.symbol().substring(0, length), "").nameFrom(demangler);
                assertThat(answer.nameFrom(demangler)).isEqualTo(answer.name());
            }
        }
    }

    @Test
    void anyThreadCanAskForANameToShow() {
        assertThat(Collections.nCopies(50, Answer.of("cpp", "rust-v0")).parallelStream()
                        .flatMap(List::stream)
                        .filter(answer -> !Demangler.demangle(answer.symbol()).equals(answer.name())))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "_", "main", "i", "_Z", "_R", "_Reset", "_Zone", "größe", "-[Book price]"})
    void whatIsNotMangledStaysAsItIs(String symbol) {
        assertThat(Demangler.demangle(symbol)).isSameAs(symbol);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            _ZN5names3run17h0b66a4609645a405E                               | names::run
            _ZN5names3run17h0b66a4609645a405E.llvm.12                       | names::run (.llvm.12)
            __ZN5names3run17h0b66a4609645a405E                              | names::run
            _ZN5names13gr$uf6$$udf$e15_$u8a08$$u7b97$17h8c9bd6ebb8573208E   | names::größe::計算
            _ZN5names18Stack$LT$T$C$_$GT$3top17h10b8810b161b6c56E           | names::Stack<T,_>::top
            _ZN3run28_$u7b$$u7b$closure$u7d$$u7d$17h2abae918d7be524dE       | run::{{closure}}
            _ZN31_$LT$$RF$T$u20$as$u20$a..Go$GT$2go17h7b8c34eb7ef65123E     | <&T as a::Go>::go
            _ZN10a$u1b$$XY$17h0b66a4609645a405E                             | a$u1b$$XY$
            _ZN5names17h0b66a4609645a405Ev                                  | names::h0b66a4609645a405()
            _ZN5names17handleAllRequestsE                                   | names::handleAllRequests
            """)
    void legacyRustIsShownAsItsSourceSpellsIt(String symbol, String name) {
        assertThat(Demangler.demangle(symbol)).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            _Z5parseii                                                      | parse
            _Z5parseii.cold.1                                               | parse
            __ZL5parseii                                                    | parse
            _ZN4shop4BookC2Ei                                               | Book
            _ZN4shop3BoxIiEC1IcEET_                                         | Box
            _ZN4shop5NovelCI2NS_4BookEEi                                    | Novel
            _ZN4BookB2v2D0Ev                                                | ~Book
            _ZNSsC1Ev                                                       | basic_string
            _ZN4shop4BooklsEi                                               | operator<<
            _ZN4shop4BookltIiEEbT_                                          | operator<
            _ZN4shop4BooknaEm                                               | operator new[]
            _ZNK4shop4BookcviEv                                             | operator int
            _ZN4shop4BookcvPT_IcEEv                                         | operator char*
            _ZN4shop4Book6taggedB4fastB2v2Ev                                | tagged
            _ZW4shopW5stock5labelIS0_5CrateEvT_                             | label
            _ZN3BoxIiEF10befriendedES0_Q5SmallIT_E                          | befriended
            _ZZ6localsvENKUlT_E_clIiEEDaS_                                  | operator()
            _ZZ6localsvEN5LocalD2Ev                                         | ~Local
            _ZZ5parsevEN5Local4takeIiEEvT_                                  | take
            _ZZZ5parsevEN5Local4takeIiEEvT_ENKUlvE_clEv                     | operator()
            _Z6filledIiEDTna_T_ilfp_EET_                                    | filled
            _ZTv0_n24_N4shop5NovelD1Ev                                      | ~Novel
            ___Z5parseii_block_invoke_2                                     | parse
            _RNvMCsd7U9rWHuKO9_5namesINtB2_5StackhKj2_E3topB2_              | top
            _RINvCsd7U9rWHuKO9_5names5applyNCNvB2_3run0EB2_                 | apply
            _RNCNvCsd7U9rWHuKO9_5names3run0B3_                              | {closure}
            _RNvNCNvC5names3run05inner                                      | inner
            _RNSNvC4shop9call_once6vtable                                   | call_once
            _RNvNtCsd7U9rWHuKO9_5namesu9gre_6ka8iu7lzzs90a                  | 計算
            _ZN5names18Stack$LT$T$C$_$GT$3top17h10b8810b161b6c56E.llvm.1    | top
            _ZN3ptr23drop_in_place$LT$u8$GT$17hd2e6497767e3779dE            | drop_in_place
            _ZN3run28_$u7b$$u7b$closure$u7d$$u7d$17h2abae918d7be524dE       | {closure}
            main                                                            | main
            _Reset                                                          | _Reset
            foo.cold.1                                                      | foo
            .foo                                                            | foo
            foo@@SHOP_1.2                                                   | foo
            -[Class sel:arg:]                                               | sel
            +[Class(Category) shared]                                       | shared
            """)
    void theBaseNameIsTheIdentifierAtTheDefinition(String symbol, String baseName) {
        assertThat(Demangler.baseName(symbol)).isEqualTo(baseName);
    }

    @Test
    void everyPartOfAWordThatDemanglingAddsMayComeFromTheEncoding() {
        List<String> words = Answer.of("cpp", "rust-v0", "written").stream()
                .flatMap(answer -> answer.addedWords().stream())
                .distinct()
                .toList();
        assertThat(words).contains("allocator", "unsigned", "lambda0", "4ul");
        for (String word : words) {
            assertThat(Demangler.mayComeFromEncoding(word)).as(word).isTrue();
        }
        assertThat(List.of("lloca", "mbda12", "c_str", "nonym")).allMatch(Demangler::mayComeFromEncoding);
    }

    @ParameterizedTest
    @ValueSource(strings = {"parse", "add", "sha256", "push_back", "constant", "lambdas"})
    void otherWordsMustStandInTheSymbol(String word) {
        assertThat(Demangler.mayComeFromEncoding(word)).isFalse();
    }
}
