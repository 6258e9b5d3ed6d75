package dev.sledlens.workspace;

import dev.sledlens.builds.Build;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.CancellableFuture;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.documents.Documents;
import dev.sledlens.snapshot.AnnotatedFiles;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a snapshot up to date, on a thread of its own, and lends it to requests. One reload runs at a time, and all that
 * was asked for meanwhile is served by the next. Each future completes when its snapshot is in use.
 */
public final class Workspace implements AutoCloseable {
    private static final long POLL_MILLIS = 400;
    private static final int MAX_READ_ATTEMPTS = 3;

    /** Polls to wait before the names are read, so that they do not compete with the first lenses. */
    private static final int POLLS_BEFORE_NAMES = 4;

    /** While requests are running, the names wait up to this many times as long. */
    private static final int BUSY_PATIENCE = 5;

    /** Reading more names than this would slow down even the short requests that fall between two polls. */
    private static final int MANY_FUNCTIONS = 50_000;

    /** Is called on the workspace's own threads. */
    public interface Listener {
        /** The progress of one reload, which may cancel it. */
        Progress reloadStarted();

        /** Follows every start, and every failure. {@code asked} is false if only a change on disk caused the reload. */
        void reloadEnded(Snapshot snapshot, boolean asked);

        /** What the last rebuild changed is known now. */
        void namesRead();
    }

    private enum Purpose {
        REREAD_ALL,
        SELECT_BINARY,
        /** What its preparation has changed must be put to use even if nobody waits. */
        OTHER_CHOICE,
        /** The server ordered it, and not the user. */
        CATCH_UP
    }

    private record Order(Consumer<Progress> preparation, Purpose purpose, CompletableFuture<Snapshot> done) {}

    /** Starts a request again, on the snapshot that has the binaries it needs. */
    private static final class NewerSnapshot extends RuntimeException {}

    private final Listener listener;
    private final Reloader reloader = new Reloader();
    private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
    private final Documents documents = new Documents(Parallel.pool("sledlens-documents", 1));
    private final AnnotatedFiles files = new AnnotatedFiles(documents);

    /** By the name of a source file: the wait for its first binaries, which only the first requests for it have. */
    private final Map<String, CompletableFuture<Boolean>> openings = new ConcurrentHashMap<>();

    private volatile Snapshot snapshot = Snapshot.EMPTY;
    private volatile boolean closed;
    private final AtomicInteger runningRequests = new AtomicInteger();
    private final AtomicBoolean askedSincePoll = new AtomicBoolean();
    private int pollsUntilNames;

    public Workspace(Listener listener) {
        this.listener = listener;
    }

    public void start() {
        Parallel.start(this::run);
    }

    /** For what it holds in memory. Whatever reads its files goes through {@link #read}. */
    public Snapshot snapshot() {
        return snapshot;
    }

    public Documents documents() {
        return documents;
    }

    public void closeDocument(Path file) {
        documents.close(file);
        files.forget(file);
    }

    /**
     * Answers from one snapshot, whose files stay open meanwhile. If one is overwritten, the query starts again on the
     * next snapshot; after a few such attempts the {@link FileChangedException} is thrown.
     */
    @SuppressWarnings("ReferenceEquality") // A snapshot is replaced, never changed.
    public <T extends @Nullable Object> T read(Progress progress, Function<SnapshotReader, T> query) {
        for (int attempt = 1; ; attempt++) {
            Snapshot held = retainCurrent();
            runningRequests.incrementAndGet();
            askedSincePoll.set(true);
            try {
                return query.apply(new SnapshotReader(held, files, file -> openFor(file, held), progress));
            } catch (NewerSnapshot opened) {
                attempt--;
                continue;
            } catch (FileChangedException overwritten) {
                if (attempt == MAX_READ_ATTEMPTS) {
                    throw overwritten;
                }
            } finally {
                runningRequests.decrementAndGet();
                held.release();
            }
            if (snapshot == held) {
                order(progressOfReload -> {}, Purpose.CATCH_UP)
                        .exceptionally(failure -> held)
                        .join();
            }
        }
    }

    /** Waits for the first of the binaries that a file needs. The loading thread opens the others afterwards. */
    @SuppressWarnings("ReferenceEquality") // A snapshot is replaced, never changed.
    private void openFor(@Nullable Path file, Snapshot held) {
        String name = file == null ? "" : String.valueOf(RealPath.of(file).getFileName());
        if (file == null) {
            reloader.demand().needAll();
        } else {
            reloader.demand().need(name);
        }
        openings.computeIfAbsent(
                        name, first -> order(progress -> {}, Purpose.CATCH_UP).handle((done, failure) -> true))
                .join();
        if (snapshot != held) {
            throw new NewerSnapshot();
        }
    }

    /** Builds are released only after their successors are in use, so a refusal means that there is a newer snapshot. */
    private Snapshot retainCurrent() {
        Snapshot current = snapshot;
        while (!current.retain()) {
            current = snapshot;
        }
        return current;
    }

    /** Sets the workspace folders, each with the layers of the client's settings. */
    public CompletableFuture<Snapshot> configure(Map<Path, List<Map<String, Object>>> folders) {
        return order(progress -> reloader.configure(folders), Purpose.OTHER_CHOICE);
    }

    public CompletableFuture<Snapshot> reextract() {
        return order(progress -> {}, Purpose.REREAD_ALL);
    }

    /** Uses a build in place of the newest of its name, and shows no other on its files; null undoes all such choices. */
    public CompletableFuture<Snapshot> selectBinary(@Nullable Path binary) {
        return order(progress -> reloader.pick(binary), Purpose.SELECT_BINARY);
    }

    /** Null clears the trace. Fails, and keeps the trace that is shown, if the log cannot be read. */
    public CompletableFuture<Snapshot> showTrace(@Nullable Path log) {
        return order(progress -> reloader.chooseTrace(log, progress), Purpose.OTHER_CHOICE);
    }

    /** Null pins the trace that is shown. Fails, and keeps the baseline, if the file cannot be one. */
    public CompletableFuture<Snapshot> pinBaseline(@Nullable Path file) {
        return order(progress -> reloader.pinBaseline(file, progress), Purpose.OTHER_CHOICE);
    }

    public CompletableFuture<Snapshot> clearBaseline() {
        return order(progress -> reloader.clearBaseline(), Purpose.OTHER_CHOICE);
    }

    @Override
    public void close() {
        closed = true;
    }

    private CompletableFuture<Snapshot> order(Consumer<Progress> preparation, Purpose purpose) {
        Order order = new Order(preparation, purpose, new CancellableFuture<>());
        orders.add(order);
        return order.done();
    }

    private void run() {
        while (!closed) {
            List<Order> batch = waitForOrders();
            try {
                serve(batch);
                batch.forEach(order -> order.done().complete(snapshot));
            } catch (RuntimeException | Error failure) {
                report(failure);
                batch.forEach(order -> order.done().completeExceptionally(failure));
            }
        }
        Snapshot last = snapshot;
        snapshot = Snapshot.EMPTY;
        last.release();
    }

    private List<Order> waitForOrders() {
        List<Order> batch = new ArrayList<>();
        try {
            Order first = orders.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (first != null) {
                batch.add(first);
                orders.drainTo(batch);
                batch.removeIf(order -> order.done().isCancelled());
            }
        } catch (InterruptedException stop) {
            closed = true;
        }
        return batch;
    }

    private void serve(List<Order> batch) {
        boolean asked = false;
        for (Order order : batch) {
            asked |= order.purpose() != Purpose.CATCH_UP;
        }
        // If nothing changed on disk, a reload that the server ordered would only fail as the last one did.
        if (asked || (batch.isEmpty() ? reloader.poll() : reloader.wantsOtherBinaries() || reloader.isBehindDisk())) {
            reload(batch, asked);
            // A count that has begun goes on, or a log that keeps growing would put the names off for ever.
            pollsUntilNames = pollsUntilNames > 0 ? pollsUntilNames : POLLS_BEFORE_NAMES * BUSY_PATIENCE;
        } else if (batch.isEmpty() && pollsUntilNames > 0) {
            boolean busy = runningRequests.get() > 0
                    || (askedSincePoll.getAndSet(false) && snapshot.functionCount() > MANY_FUNCTIONS);
            pollsUntilNames -= busy ? 1 : BUSY_PATIENCE;
            if (pollsUntilNames <= 0) {
                Parallel.start(this::readNames);
            }
        }
    }

    private void reload(List<Order> batch, boolean asked) {
        Progress progress = listener.reloadStarted();
        boolean rereadAll = false;
        boolean stoppable = !batch.isEmpty();
        for (Order order : batch) {
            rereadAll |= order.purpose() == Purpose.REREAD_ALL;
            stoppable &= order.purpose() == Purpose.REREAD_ALL || order.purpose() == Purpose.SELECT_BINARY;
            try {
                order.preparation().accept(untilCancelled(List.of(order), progress));
            } catch (RuntimeException | Error failure) {
                order.done().completeExceptionally(failure);
            }
        }
        try {
            reloader.reload(rereadAll, stoppable ? untilCancelled(batch, progress) : progress, next -> snapshot = next);
        } catch (CancellationException cancelled) {
            reloader.undoPicks();
            throw cancelled;
        }
        files.forgetAll();
        listener.reloadEnded(snapshot, asked);
    }

    /** Also stops the work once all who ordered it have cancelled. */
    private static Progress untilCancelled(List<Order> orders, Progress progress) {
        return (done, total) -> {
            if (orders.stream().allMatch(order -> order.done().isCancelled())) {
                throw new CancellationException();
            }
            progress.report(done, total);
        };
    }

    /** Puts a failure into the status. The last good data stays in use. */
    private void report(Throwable failure) {
        Problem problem = failure instanceof CancellationException
                ? Problem.warning(new Fault("", "Loading was cancelled", "re-extract to load again"))
                : Problem.failure(new Fault(
                        "",
                        "Loading failed, and the last good data stays in use: " + failure,
                        "re-extract to try again"));
        snapshot = snapshot.withProblem(problem);
        try {
            listener.reloadEnded(snapshot, true);
        } catch (RuntimeException | Error untold) {
            // Only standard error is left to tell, and this thread must go on.
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), untold);
        }
    }

    /** The next build is compared by name, and by then this one may have been overwritten. */
    private void readNames() {
        Snapshot held = retainCurrent();
        try {
            held.binaries().forEach(binary -> readNames(binary.build()));
        } finally {
            held.release();
        }
        listener.namesRead();
    }

    private static void readNames(Build build) {
        try {
            build.changes();
            build.catalog().names().index();
        } catch (FileChangedException | BadInputException | OutOfMemoryError lost) {
            // Then the next rebuild has no list of changes.
        }
    }
}
