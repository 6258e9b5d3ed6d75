package dev.sledlens.workspace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a snapshot up to date, on a thread of its own. One reload runs at a time, and all that was asked for meanwhile
 * is served by the next. Each future completes when its snapshot is in use.
 */
public final class Workspace implements AutoCloseable {
    private static final long POLL_MILLIS = 400;
    /** Polls to wait before the names are read, so that they do not compete with the first lenses. */
    private static final int POLLS_BEFORE_NAMES = 4;
    /** Many names also wait for a pause in the requests, up to this poll. */
    private static final int LAST_POLL_FOR_NAMES = 25;

    private static final int MANY_FUNCTIONS = 50_000;

    /** Is called on the workspace's own threads. */
    public interface Listener {
        /** The progress of one reload, which may cancel it. */
        Progress reloadStarted();

        /** Follows every start. {@code asked} is false if only a change on disk caused the reload. */
        void reloadEnded(Snapshot snapshot, boolean asked);

        /** Whether a request has been worked on since the last call. */
        boolean wasBusy();

        /** What the last rebuild changed is known now. */
        void namesRead();
    }

    /** {@code asked} is false if the server ordered it, and not the user. */
    private record Order(
            Consumer<Progress> preparation, boolean rereadAll, boolean asked, CompletableFuture<Snapshot> done) {}

    private final Listener listener;
    private final Reloader reloader = new Reloader();
    private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
    private volatile Snapshot snapshot = Snapshot.EMPTY;
    private volatile boolean closed;

    public Workspace(Listener listener) {
        this.listener = listener;
    }

    public void start() {
        Parallel.start(this::run);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** Sets the workspace folders, each with the layers of the client's settings. */
    public CompletableFuture<Snapshot> configure(Map<Path, List<Map<String, Object>>> folders) {
        return order(progress -> reloader.configure(folders), false);
    }

    public CompletableFuture<Snapshot> reextract() {
        return order(progress -> {}, true);
    }

    /** Loads what has changed on disk, without waiting for the next poll. */
    public CompletableFuture<Snapshot> catchUp() {
        return order(new Order(progress -> {}, false, false, new CompletableFuture<>()));
    }

    /** Uses a build in place of the newest of its name, and shows no other on its files; null undoes all such choices. */
    public CompletableFuture<Snapshot> selectBinary(@Nullable Path binary) {
        return order(progress -> reloader.pick(binary), false);
    }

    /** Null clears the trace. Fails, and keeps the trace that is shown, if the log cannot be read. */
    public CompletableFuture<Snapshot> showTrace(@Nullable Path log) {
        return order(progress -> reloader.chooseTrace(log, progress), false);
    }

    @Override
    public void close() {
        closed = true;
    }

    private CompletableFuture<Snapshot> order(Consumer<Progress> preparation, boolean rereadAll) {
        return order(new Order(preparation, rereadAll, true, new CompletableFuture<>()));
    }

    private CompletableFuture<Snapshot> order(Order order) {
        orders.add(order);
        return order.done();
    }

    private void run() {
        boolean namesAreDue = false;
        for (int quietPolls = 0; !closed; quietPolls++) {
            List<Order> batch = waitForOrders();
            if (!batch.isEmpty() && batch.stream().noneMatch(Order::asked) && !reloader.isBehindDisk()) {
                // A reload would fail as the last one did, and its refresh would bring the next request for one.
                batch.forEach(order -> order.done().complete(snapshot));
            } else if (!batch.isEmpty() || changedOnDisk()) {
                reload(batch);
                quietPolls = 0;
                namesAreDue = true;
            } else if (namesAreDue && isTimeForNames(quietPolls)) {
                namesAreDue = false;
                Snapshot current = snapshot;
                Parallel.start(() -> readNames(current));
            }
        }
        snapshot.binaries().forEach(binary -> binary.build().close());
    }

    private boolean isTimeForNames(int quietPolls) {
        boolean inTheWay = listener.wasBusy()
                && snapshot.binaries().stream()
                        .anyMatch(binary -> binary.program().table().functionCount() > MANY_FUNCTIONS);
        return quietPolls >= (inTheWay ? LAST_POLL_FOR_NAMES : POLLS_BEFORE_NAMES);
    }

    private List<Order> waitForOrders() {
        List<Order> batch = new ArrayList<>();
        try {
            Order first = orders.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (first != null) {
                batch.add(first);
                orders.drainTo(batch);
            }
        } catch (InterruptedException stop) {
            closed = true;
        }
        return batch;
    }

    private boolean changedOnDisk() {
        try {
            return reloader.poll();
        } catch (RuntimeException passing) {
            // A file changed under the search. The next poll sees it whole.
            return false;
        }
    }

    private void reload(List<Order> batch) {
        Progress progress = listener.reloadStarted();
        boolean rereadAll = false;
        boolean asked = false;
        for (Order order : batch) {
            rereadAll |= order.rereadAll();
            asked |= order.asked();
            try {
                order.preparation().accept(progress);
            } catch (RuntimeException | Error failure) {
                order.done().completeExceptionally(failure);
            }
        }
        Throwable failure = null;
        try {
            reloader.reload(rereadAll, progress, next -> snapshot = next);
        } catch (CancellationException cancelled) {
            failure = cancelled;
            snapshot = snapshot.withProblem(Problem.warning("Loading was cancelled; re-extract to load again"));
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
            snapshot = snapshot.withProblem(
                    Problem.failure("Loading failed, and the last good data stays in use: " + thrown));
        }
        listener.reloadEnded(snapshot, asked);
        for (Order order : batch) {
            if (failure == null) {
                order.done().complete(snapshot);
            } else {
                order.done().completeExceptionally(failure);
            }
        }
    }

    /** The next build is compared by name, and by then this one may have been overwritten. */
    private void readNames(Snapshot loaded) {
        for (LoadedBinary binary : loaded.binaries()) {
            try {
                binary.build().changes();
                binary.program().roster();
            } catch (FileChangedException | BadInputException | OutOfMemoryError lost) {
                // Then the next rebuild has no list of changes.
            }
        }
        listener.namesRead();
    }
}
