package dev.sledlens.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockRateTest {
    @ParameterizedTest
    @CsvSource({
        "5000000000, fpu constant_tsc rdtscp, 3000000000",
        "0, fpu constant_tsc rdtscp, 3000000000",
        "1000000000, fpu constant_tsc rdtscp, 1000000000",
        "5000000000, fpu tsc, 5000000000",
        "0, fpu tsc, "
    })
    void aConstantCounterRunsAtHalfItsBogoMips(long header, String flags, Long rate) {
        assertThat(ClockRate.of(header, "cpu MHz\t\t: 800.000\nflags\t\t: " + flags + "\nbogomips\t: 6000.00\n"))
                .isEqualTo(rate);
    }

    @ParameterizedTest
    @CsvSource({"4700000000, '4700000\n', true", "4700000000, '4600000\n', false", "0, '', false"})
    void aLogOfThisProcessorNamesItsHighestFrequency(long header, String kilohertz, boolean isOfIt) {
        assertThat(ClockRate.isHighestFrequency(header, kilohertz)).isEqualTo(isOfIt);
    }
}
