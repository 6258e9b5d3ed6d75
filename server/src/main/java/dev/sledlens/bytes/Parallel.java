package dev.sledlens.bytes;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Spreads numbered pieces of work over the cores. No thread is interrupted, since that would close the files. */
public final class Parallel {
    private static final int THREADS = Math.min(Runtime.getRuntime().availableProcessors(), 8);

    private Parallel() {}

    /** Returns when no piece is running any more. The first failure stops the rest and is thrown as it is. */
    public static void forEach(int count, Progress progress, IntConsumer piece) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Runnable work = () -> {
            try {
                for (int i = next.getAndIncrement(); i < count && failure.get() == null; i = next.getAndIncrement()) {
                    progress.report(i, count);
                    piece.accept(i);
                }
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            }
        };
        CompletableFuture<?>[] helpers = new CompletableFuture<?>[Math.max(Math.min(THREADS, count) - 1, 0)];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = CompletableFuture.runAsync(work, Parallel::start);
        }
        work.run();
        for (CompletableFuture<?> helper : helpers) {
            helper.join();
        }
        rethrow(failure.get());
    }

    /** Work on the items from one number up to another. */
    public interface Range {
        void run(int from, int to);
    }

    /** For many small items that gain from sharing buffers: a few ranges for each core. */
    public static void forEachRange(int count, int minSize, Progress progress, Range work) {
        int size = Math.max(minSize, count / (2 * THREADS) + 1);
        forEach((count + size - 1) / size, progress, i -> work.run(i * size, Math.min((i + 1) * size, count)));
    }

    /** Throws what another thread threw, if anything, as it is. */
    public static void rethrow(@Nullable Throwable failure) {
        if (failure instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure instanceof Error thrown) {
            throw thrown;
        }
    }

    /** Runs work on a thread of its own, which does not keep the process alive. */
    public static void start(Runnable work) {
        daemon(work, "sledlens-worker").start();
    }

    /** At most this many threads, which do not keep the process alive. Further work waits its turn. */
    public static Executor pool(String name, int threads) {
        return Executors.newFixedThreadPool(threads, work -> daemon(work, name));
    }

    private static Thread daemon(Runnable work, String name) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
