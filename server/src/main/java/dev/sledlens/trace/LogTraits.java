package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;

/**
 * Which faults a log can have, by its header.
 *
 * @param losesLiveThreads whether a thread that is alive at exit loses its buffer; the flight recorder writes them all
 * @param mayOverstateClock whether its rate may be a turbo frequency that was not corrected
 */
public record LogTraits(boolean losesLiveThreads, boolean mayOverstateClock) {
    public static final LogTraits NONE = new LogTraits(false, false);

    public static LogTraits of(ByteSource log) {
        if (!TraceReader.isBasicLog(log)) {
            return NONE;
        }
        return new LogTraits(true, ClockRate.mayBeTooHigh(LogHeader.read(log).ticksPerSecond()));
    }
}
