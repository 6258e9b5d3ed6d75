package dev.sledlens.workspace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.program.Changes;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A loaded program, and how it differs from the build before it. It lives on through snapshots until its files change. */
public final class Build {
    private final Program program;
    private final Map<Path, @Nullable FileStamp> stamps = new HashMap<>();
    private AtomicBoolean reported = new AtomicBoolean();

    /** Held open until the two are compared, which need not delay the new lenses. */
    private @Nullable Build previous;

    private volatile @Nullable Changes changes;

    Build(Program program) {
        this.program = program;
        stamps.putAll(program.awaitedFiles());
        stamps.putAll(program.stamps());
    }

    public Program program() {
        return program;
    }

    /** What the last rebuild changed. Null for the first build seen, or if the names of the one before are lost. */
    public synchronized @Nullable Changes changes() {
        Build before = previous;
        if (before != null) {
            previous = null;
            try {
                compareWith(before);
            } catch (FileChangedException | BadInputException overwritten) {
                changes = null;
            } finally {
                before.close();
            }
        }
        return changes;
    }

    private void compareWith(Build before) {
        if (program.isLinked()
                && before.program.roster().hasNames()
                && program.roster().hasNames()) {
            changes = new Changes(before.program.roster(), program.roster());
        }
        // Reading the same build again is no rebuild, and must not wipe out what the last one changed.
        if (changes != null && changes.isEmpty() && program.stamp().equals(before.program.stamp())) {
            changes = before.changes();
            reported = before.reported;
        }
    }

    /** Without comparing the builds now, which takes a while for large ones. */
    public @Nullable Changes changesIfKnown() {
        return changes;
    }

    /** The changes, unless the user has been told of them already. */
    public synchronized @Nullable Changes takeNews() {
        Changes known = changes();
        return known == null || reported.getAndSet(true) ? null : known;
    }

    synchronized void follow(Build before) {
        previous = before;
    }

    boolean isSameCodeAs(Build other) {
        String id = program.binary().buildId();
        return program.stamp().equals(other.program.stamp())
                || (id != null && id.equals(other.program.binary().buildId()));
    }

    Map<Path, @Nullable FileStamp> stamps() {
        return stamps;
    }

    boolean isCurrent(ProgramFiles wanted) {
        for (Map.Entry<Path, @Nullable FileStamp> file : stamps.entrySet()) {
            if (!Objects.equals(file.getValue(), FileStamp.find(file.getKey()))) {
                return false;
            }
        }
        return program.source().sameAs(wanted);
    }

    /** Lets go of the build before, so that quick rebuilds cannot make a chain of open files. */
    synchronized void forgetPrevious() {
        if (previous != null) {
            previous.close();
            previous = null;
        }
    }

    void close() {
        program.close();
        forgetPrevious();
    }
}
