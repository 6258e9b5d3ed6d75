package dev.sledlens.profile;

import dev.sledlens.bytes.Parallel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Passes records in batches to a consumer on a second core, which pairs them while the first decodes the next. */
final class RecordQueue {
    static final int ENTRY = 0;
    static final int EXIT = 1;
    static final int TAIL_EXIT = 2;

    /** An entry and the exit that follows it at once, as most do. */
    static final int LEAF_CALL = 3;

    static final int ARGUMENT = 4;
    static final int THREAD = 5;
    static final int GAP = 6;

    private static final int OPERATION_BITS = 3;

    /** Large, since each wakes the other thread. */
    private static final int BATCH_WORDS = 1 << 16;

    private static final int BATCHES = 8;

    /** One thread, so that batches are consumed in their order. */
    private static final Executor WORKER = Parallel.pool("sledlens-profile", 1);

    /** Gets one batch at a time. A record is two words: function, a leaf call's ticks and operation; a time or other value. */
    interface BatchConsumer {
        void accept(long[] words, int length);
    }

    private final BatchConsumer consumer;
    private final Executor executor;
    private final long[][] batches = new long[BATCHES][];
    private final @Nullable CompletableFuture<?>[] inFlight = new CompletableFuture<?>[BATCHES];
    private int turn;
    private long[] words = new long[BATCH_WORDS];
    private int length;

    /** @param inBackground false to have the consumer run on the thread that adds */
    RecordQueue(BatchConsumer consumer, boolean inBackground) {
        this.consumer = consumer;
        this.executor = inBackground ? WORKER : Runnable::run;
    }

    void add(int operation, int function, long value) {
        int at = length;
        words[at] = (long) function << 32 | operation;
        words[at + 1] = value;
        length = at + 2;
        if (at == BATCH_WORDS - 2) {
            send();
        }
    }

    /** Makes a leaf call of the last record, if that is the function's entry and not too long ago. */
    boolean tryEndLeafCall(int function, long time) {
        int at = length - 2;
        long entry = (long) function << 32 | ENTRY;
        if (at < 0 || words[at] != entry) {
            return false;
        }
        long ticks = time - words[at + 1];
        if (ticks >>> (Integer.SIZE - OPERATION_BITS) != 0) {
            return false;
        }
        words[at] = entry | ticks << OPERATION_BITS | LEAF_CALL;
        return true;
    }

    static int operation(long word) {
        return (int) word & ((1 << OPERATION_BITS) - 1);
    }

    static int leafTicks(long word) {
        return (int) word >>> OPERATION_BITS;
    }

    /** Returns when the consumer has had all records, or throws what it threw. */
    void flush() {
        for (int i = 0; i < BATCHES; i++) {
            await((turn + i) % BATCHES);
        }
        consumer.accept(words, length);
        length = 0;
    }

    private void send() {
        long[] full = words;
        batches[turn] = full;
        inFlight[turn] = CompletableFuture.runAsync(() -> consumer.accept(full, BATCH_WORDS), executor);
        turn = (turn + 1) % BATCHES;
        await(turn);
        words = batches[turn] != null ? batches[turn] : new long[BATCH_WORDS];
        length = 0;
    }

    private void await(int batch) {
        CompletableFuture<?> pending = inFlight[batch];
        try {
            if (pending != null) {
                pending.join();
            }
        } catch (CompletionException failure) {
            Parallel.rethrow(failure.getCause());
        }
    }
}
