package dev.sledlens.trace;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Measures the clock's rate from the wall time at which each buffer was begun. The header's rate can be wrong: on x86
 * Linux it is often the turbo frequency, which the time-stamp counter does not follow.
 */
final class FlightClock {
    private static final double MICROSECONDS = 1e6;

    /** A smaller difference from the header is not worth a correction. */
    private static final double TOLERANCE = 0.02;

    /** The runtime reads the two clocks one after the other, and the thread can be held up for so long between. */
    private static final double MAX_DELAY = 0.02;

    /** So many measurements that agree cannot be such delays. */
    private static final int MANY = 4;

    /** No clock is off by more, so wall times that say so are damaged. */
    private static final double MAX_FACTOR = 10;

    private FlightClock() {}

    /** The rate, if the buffers prove the header wrong. They are in the order of their wall times. */
    static OptionalDouble correctedRate(List<FlightBuffer> buffers, double headerRate) {
        List<FlightBuffer> timed =
                buffers.stream().filter(FlightBuffer::hasBothClocks).toList();
        int pairs = timed.size() / 2;
        if (pairs == 0) {
            return OptionalDouble.empty();
        }
        double[] rates = new double[pairs];
        double shortestSpan = Double.MAX_VALUE;
        for (int i = 0; i < pairs; i++) {
            FlightBuffer early = timed.get(i);
            FlightBuffer late = timed.get(timed.size() - pairs + i);
            double span = (double) (late.wallTime - early.wallTime) / MICROSECONDS;
            rates[i] = (double) (late.time - early.time) / span;
            shortestSpan = Math.min(shortestSpan, span);
        }
        Arrays.sort(rates);
        double rate = rates[pairs / 2];
        double error = Math.abs(rate / headerRate - 1);
        boolean agree = pairs >= MANY && rates[pairs * 3 / 4] - rates[pairs / 4] < rate * TOLERANCE / 2;
        boolean plausible = rate < headerRate * MAX_FACTOR && rate > headerRate / MAX_FACTOR;
        return plausible && error > TOLERANCE && (agree || error * shortestSpan > MAX_DELAY)
                ? OptionalDouble.of(rate)
                : OptionalDouble.empty();
    }
}
