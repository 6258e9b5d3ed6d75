package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.check;
import static dev.sledlens.stored.StoredFormat.required;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code sledlens record} knew of a run and its log does not say. The component names are the keys of the file.
 *
 * @param logOpening the log's header and first record in hex, which no other run shares
 * @param ticksPerSecond the clock's true rate; null if it is not known better than the log's header says
 * @param options null for a log of a mode that the program chose itself
 * @param forkedCode null where no child can lose its buffer
 * @param ending null while the program runs
 */
public record Manifest(
        String logOpening,
        @Nullable Long ticksPerSecond,
        @Nullable Options options,
        @Nullable ForkedCode forkedCode,
        @Nullable Ending ending,
        List<RecordedObject> objects) {

    public Manifest {
        required(logOpening, "logOpening");
        objects = List.copyOf(required(objects, "objects"));
        check(ticksPerSecond == null || ticksPerSecond > 0, "the clock's rate is not positive");
        Set<Integer> numbers = new HashSet<>();
        for (RecordedObject object : objects) {
            object.numbers().forEach(number -> check(numbers.add(number), "two objects have the number " + number));
            check(object.functions().stream().allMatch(function -> function.id() > 0), "a function has no ID");
        }
        check(numbers.contains(0), "it names no program");
    }

    /** The options of XRay's basic mode. */
    public record Options(int thresholdMicroseconds, int maxStackDepth, int bufferRecords) {
        public Options {
            check(thresholdMicroseconds >= 0 && maxStackDepth > 0 && bufferRecords > 0, "an option is out of range");
        }
    }

    /**
     * How the run ended.
     *
     * @param status as a shell has it: 128 plus the number of a fatal signal
     * @param loggingSeconds from its start to the last record, without the time that it took to end; null if not known
     * @param waitingSeconds how long its threads were ready to run and had no processor; 0 if that is not known
     * @param writeFailure why the runtime could not write all records, such as a full disk
     * @param lastThreads those beside the main one that were alive shortly before the end; null if that is not known
     */
    public record Ending(
            int status,
            double seconds,
            @Nullable Double loggingSeconds,
            double waitingSeconds,
            long logSize,
            @Nullable String writeFailure,
            @Nullable List<Integer> lastThreads) {
        private static final int SIGNALLED = 128;
        private static final int LAST_SIGNAL = 64;

        public Ending {
            check(seconds >= 0 && waitingSeconds >= 0 && logSize >= 0, "a time or size is negative");
        }

        /** The signal that a status stands for, or 0. A program may also exit with such a status by itself. */
        public static int signalOf(int status) {
            return status > SIGNALLED && status <= SIGNALLED + LAST_SIGNAL ? status - SIGNALLED : 0;
        }
    }
}
