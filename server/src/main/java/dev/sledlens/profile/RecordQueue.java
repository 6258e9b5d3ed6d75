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
    static final int ARGUMENT = 3;
    static final int THREAD = 4;
    static final int GAP = 5;

    private static final int BATCH_WORDS = 1 << 14;
    private static final int BATCHES = 16;

    /** One thread, so that batches are consumed in their order. */
    private static final Executor WORKER = Parallel.pool("sledlens-profile", 1);

    /** Gets one batch at a time. A record is two words: the function above the operation, and a time or other value. */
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
