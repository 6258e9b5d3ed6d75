package dev.sledlens.trace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;
import dev.sledlens.text.Words;
import org.jspecify.annotations.Nullable;

/** The places where a log could not be read. */
final class Damage {
    private static final long NOT_CUT = -1;

    private final String logName;
    private @Nullable BadInputException first;
    private long places;
    private long cutAt = NOT_CUT;

    Damage(String logName) {
        this.logName = logName;
    }

    void at(long offset, String cause) {
        if (places++ == 0) {
            first = new BadInputException(logName, offset, "damaged: " + cause);
        }
    }

    /** For a format whose reader does not tell offsets. */
    void add(String cause) {
        if (places++ == 0) {
            first = new BadInputException(logName, "damaged: " + cause);
        }
    }

    void cutShort(long offset) {
        cutAt = offset;
    }

    /** A log that was cut short has grown. */
    void continued() {
        cutAt = NOT_CUT;
    }

    void report(LossReport losses, LogWarnings warnings) {
        if (cutAt != NOT_CUT) {
            losses.everywhere(Loss.DAMAGED);
            warnings.add("the log is cut short after offset " + Words.hex(cutAt)
                    + ", so its last calls are missing; the program may have crashed or may still be running");
        }
        if (first != null) {
            losses.everywhere(Loss.DAMAGED);
            warnings.addDamage(first, "records were skipped in " + Words.count(places, "place"));
        }
    }
}
