package dev.sledlens.trace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The true rate of a log's clock. On x86 the runtime reads the time-stamp counter and writes the processor's highest
 * frequency as its rate, which is too high wherever there is a turbo mode. Linux measures the counter as it boots, and
 * shows twice its rate in MHz as BogoMIPS.
 */
public final class ClockRate {
    /** The runtime writes this when it reads the system's clock and no counter. */
    private static final long NANOSECONDS = 1_000_000_000;

    private static final double TICKS_PER_BOGOMIPS = 500_000;
    private static final Pattern CONSTANT_COUNTER = Pattern.compile("(?m)^flags\\s*:.* constant_tsc\\b");
    private static final Pattern BOGOMIPS = Pattern.compile("(?m)^bogomips\\s*: *(\\d+\\.\\d+)$");

    private ClockRate() {}

    /** Ticks a second, for a log that this machine wrote; null if nothing knows. */
    public static @Nullable Long of(long rateInHeader) {
        return of(rateInHeader, read("/proc/cpuinfo"));
    }

    /** For a log of any machine: null unless its header has this machine's highest frequency, as a log from here has. */
    static @Nullable Long ifOfThisProcessor(long rateInHeader) {
        return isHighestFrequency(rateInHeader, read("/sys/devices/system/cpu/cpu0/cpufreq/cpuinfo_max_freq"))
                ? of(rateInHeader)
                : null;
    }

    static boolean mayBeTooHigh(long rateInHeader) {
        return rateInHeader != NANOSECONDS && ifOfThisProcessor(rateInHeader) == null;
    }

    static boolean isHighestFrequency(long rateInHeader, String kilohertz) {
        return Long.toString(rateInHeader).equals(kilohertz.strip() + "000");
    }

    private static String read(String file) {
        try {
            return Files.readString(Path.of(file));
        } catch (IOException notLinux) {
            return "";
        }
    }

    static @Nullable Long of(long rateInHeader, String cpuinfo) {
        Matcher bogomips = BOGOMIPS.matcher(cpuinfo);
        long rate =
                rateInHeader != NANOSECONDS && CONSTANT_COUNTER.matcher(cpuinfo).find() && bogomips.find()
                        ? Math.round(Double.parseDouble(bogomips.group(1)) * TICKS_PER_BOGOMIPS)
                        : rateInHeader;
        return rate > 0 ? rate : null;
    }
}
