package dev.sledlens.profile;

/** Turns a log's times into seconds. */
record LogClock(double ticksPerSecond, long firstTime) {
    double seconds(long ticks) {
        return (double) ticks / ticksPerSecond;
    }

    double sinceStart(long time) {
        return seconds(time - firstTime);
    }
}
