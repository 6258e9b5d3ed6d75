package dev.sledlens.demangle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class DemanglerLimitsTest {
    private static final int DEEP = 20_000;

    @Test
    void twoHundredNestedTemplatesAreWithinTheLimits() {
        assertThat(Demangler.demangle("_Z1f" + "1AI".repeat(200) + "i" + "E".repeat(200)))
                .isEqualTo("f(" + "A<".repeat(200) + "int" + ">".repeat(200) + ")");
    }

    @Test
    void deepNestingIsRefusedWithinThreeQuartersOfTheUsualStack() throws InterruptedException, ExecutionException {
        List<String> symbols = List.of(
                "_Z1f" + "P".repeat(DEEP) + "i",
                "_Z1f" + "N1AI".repeat(DEEP),
                "_Z1f" + "U1q".repeat(DEEP) + "i",
                "_Z1fI" + "J".repeat(DEEP),
                "_Z1fI" + "Tt".repeat(DEEP),
                "_Z1fIX" + "ng".repeat(DEEP),
                "_Z1fIX" + "rqX".repeat(DEEP),
                "_Z1fIXil" + "di1x".repeat(DEEP),
                "_Z1f" + "N1AUl".repeat(DEEP),
                "_Z" + "Z".repeat(DEEP),
                "_Z" + "Th0_".repeat(DEEP),
                "_Z" + "N1ACI1".repeat(DEEP),
                "_ZN" + "1a".repeat(DEEP) + "E",
                "_ZN1AcvRT_IS1_EEv",
                "_R" + "Nv".repeat(DEEP),
                "_RIC1a" + "S".repeat(DEEP),
                "_RIC1aKB4_E");
        FutureTask<List<String>> decoded = new FutureTask<>(() -> symbols.stream()
                .filter(symbol -> !Demangler.demangle(symbol).equals(symbol))
                .toList());
        new Thread(null, decoded, "small stack", 768 << 10).start();
        assertThat(decoded.get()).isEmpty();
    }

    @Test
    void aNameThatDoublesWithEachSubstitutionIsRefused() {
        assertThat(Demangler.demangle(doubling(2))).isEqualTo("f(A, B, A<B, B>, A<A<B, B>, A<B, B>>)");
        assertThat(Demangler.demangle(doubling(17))).startsWith("f(").hasSizeGreaterThan(1 << 20);
        assertThat(Demangler.demangle(doubling(60))).isEqualTo(doubling(60));
    }

    @Test
    void workThatDoublesWithoutOutputIsRefused() {
        assertThat(Demangler.demangle(vanishing(2))).isEqualTo("void f<>(A)");
        assertThat(Demangler.demangle(vanishing(60))).isEqualTo(vanishing(60));
    }

    @Test
    void rustBackReferencesThatDoubleAreRefused() {
        assertThat(Demangler.demangle(doublingTuples(2))).isEqualTo("a::<((u8, u8), (u8, u8))>");
        assertThat(Demangler.demangle(doublingTuples(30))).isEqualTo(doublingTuples(30));
    }

    @Test
    void aSymbolMayHave256KiB() {
        String longest = "_Z1f" + "i".repeat((256 << 10) - 4);
        assertThat(Demangler.demangle(longest)).startsWith("f(int, int");
        assertThat(Demangler.demangle(longest + "i")).isEqualTo(longest + "i");
    }

    private static String doubling(int times) {
        StringBuilder symbol = new StringBuilder("_Z1f1A1B");
        for (int i = 1; i <= times; i++) {
            symbol.append("S_I").append(substitution(i).repeat(2)).append('E');
        }
        return symbol.toString();
    }

    /** Each further parameter expands an empty pack, and holds the one before it twice. */
    private static String vanishing(int times) {
        StringBuilder symbol = new StringBuilder("_Z1fIJEEv1ADpT_");
        for (int i = 0; i < times; i++) {
            symbol.append("DpS0_IS1_").append(substitution(3 + 2 * i).repeat(2)).append('E');
        }
        return symbol.toString();
    }

    private static String substitution(int index) {
        return "S" + Integer.toString(index - 1, 36).toUpperCase(Locale.ROOT) + "_";
    }

    private static String doublingTuples(int times) {
        StringBuilder symbol =
                new StringBuilder("_RIC1a").append("T".repeat(times)).append('h');
        for (int position = 4 + times; position > 4; position--) {
            symbol.append('B').append(Character.forDigit(position - 1, 36)).append("_E");
        }
        return symbol.append('E').toString();
    }
}
