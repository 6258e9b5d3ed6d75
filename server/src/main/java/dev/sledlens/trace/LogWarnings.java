package dev.sledlens.trace;

import dev.sledlens.bytes.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What was wrong with a log that could be read all the same. */
final class LogWarnings {
    private final String logName;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable BadInputException firstDamage;
    private long damagedPlaces;
    private long shortBuffers;

    LogWarnings(String logName) {
        this.logName = logName;
    }

    void warn(String text) {
        warnings.add(logName + ": " + text);
    }

    void cutShort(long offset) {
        warn("the log is cut short after offset 0x" + Long.toHexString(offset)
                + ", so its last calls are missing; the program may have crashed or may still be running");
    }

    void damaged(long offset, String cause) {
        if (damagedPlaces++ == 0) {
            firstDamage = new BadInputException(logName, offset, "damaged: " + cause);
        }
    }

    void bufferLostItsEnd() {
        shortBuffers++;
    }

    /** Refuses a log in which there was nothing but damage. */
    List<String> finish(boolean anythingRead) {
        if (firstDamage != null) {
            if (!anythingRead) {
                throw firstDamage;
            }
            warnings.add(firstDamage.getMessage() + "; records were skipped in " + count(damagedPlaces, "place"));
        }
        if (shortBuffers > 0) {
            warn("the last records of " + count(shortBuffers, "buffer")
                    + " are missing; the XRay runtime loses 16 bytes of a buffer for each typed event in it");
        }
        return List.copyOf(warnings);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
