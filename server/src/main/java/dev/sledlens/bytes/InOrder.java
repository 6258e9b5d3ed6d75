package dev.sledlens.bytes;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Does numbered pieces of work on all cores, and hands on their results in order, one at a time. */
public final class InOrder {
    /** No piece starts further than this ahead of the first that is unfinished, which bounds the results in memory. */
    private static final int MAX_AHEAD = 12;

    /** One piece of work. */
    public interface Piece {
        /**
         * Returns the step that hands on the result. A piece whose result grows too large to keep can run
         * {@code awaitTurn}, and from then on hand on parts itself.
         */
        Runnable prepare(int number, Runnable awaitTurn);
    }

    private final Map<Integer, Runnable> prepared = new HashMap<>();
    private int turn;
    private @Nullable Throwable failure;

    private InOrder() {}

    /** The first failure stops the rest and is thrown as it is. */
    public static void forEach(int count, Progress progress, Piece piece) {
        InOrder order = new InOrder();
        Parallel.forEach(count, Progress.NONE, number -> {
            try {
                progress.report(number, count);
                order.awaitTurn(number - MAX_AHEAD);
                Runnable handOn = piece.prepare(number, () -> order.awaitTurn(number));
                // Whichever thread finds the step whose turn it is runs it, while the others go on preparing.
                for (Runnable step = order.submit(number, handOn); step != null; step = order.passTurn()) {
                    step.run();
                }
            } catch (RuntimeException | Error thrown) {
                order.fail(thrown);
                throw thrown;
            }
        });
    }

    private synchronized void awaitTurn(int number) {
        while (turn < number && failure == null) {
            try {
                wait();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
        }
        Parallel.rethrow(failure);
    }

    private synchronized @Nullable Runnable submit(int number, Runnable step) {
        prepared.put(number, step);
        return prepared.remove(turn);
    }

    private synchronized @Nullable Runnable passTurn() {
        notifyAll();
        return prepared.remove(++turn);
    }

    private synchronized void fail(Throwable thrown) {
        failure = failure != null ? failure : thrown;
        notifyAll();
    }
}
