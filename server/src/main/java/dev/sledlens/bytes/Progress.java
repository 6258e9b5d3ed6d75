package dev.sledlens.bytes;

/** How long work tells its caller where it is, and learns that it should stop. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /**
     * May be called from several threads. Throws {@link java.util.concurrent.CancellationException} to stop the work.
     */
    void report(long done, long total);
}
