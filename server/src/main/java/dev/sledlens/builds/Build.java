package dev.sledlens.builds;

import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.functions.FunctionNames;
import dev.sledlens.functions.ProbeCatalog;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A program with the catalogs of its functions, and how it differs from the build before it. Its files stay open until
 * its creator, and everyone who {@link #retain retained} it, has released it.
 */
public final class Build {
    private final Program program;
    private final List<FunctionCatalog> catalogs = new ArrayList<>();
    private final ProbeCatalog probes;
    private final Map<Path, @Nullable FileStamp> stamps = new HashMap<>();
    private final AtomicInteger holders = new AtomicInteger(1);

    /** Whether the user was told of {@link #lastChanges}. It passes on to the next build with them. */
    private AtomicBoolean reported = new AtomicBoolean();

    /** Retained until the two are compared, which need not delay the new lenses. */
    private @Nullable Build previous;

    private volatile @Nullable BuildChanges changes;

    /** The same or, if that is empty, the last that an earlier rebuild changed. */
    private @Nullable BuildChanges lastChanges;

    public Build(Program program) {
        this.program = program;
        for (InstrumentedFunctions table : program.tables()) {
            catalogs.add(new FunctionCatalog(program, table));
        }
        probes = new ProbeCatalog(program);
        stamps.putAll(program.awaitedFiles());
        stamps.putAll(program.stamps());
    }

    public Program program() {
        return program;
    }

    /** One for each of the program's tables. */
    public List<FunctionCatalog> catalogs() {
        return catalogs;
    }

    /** That of {@link Program#table}. */
    public FunctionCatalog catalog() {
        return catalogs.get(0);
    }

    public FunctionCatalog catalog(String mechanism) {
        return catalogs.stream()
                .filter(catalog -> catalog.table().mechanism().equals(mechanism))
                .findFirst()
                .orElseThrow();
    }

    public ProbeCatalog probes() {
        return probes;
    }

    /** What the last rebuild changed. Null for the first build seen, or if the names of the one before are lost. */
    public synchronized @Nullable BuildChanges changes() {
        Build before = previous;
        if (before != null) {
            previous = null;
            try {
                compareWith(before);
            } catch (FileChangedException | BadInputException overwritten) {
                changes = null;
            } finally {
                before.release();
            }
        }
        return changes;
    }

    private void compareWith(Build before) {
        FunctionNames old = before.catalog().names();
        boolean comparable =
                before.program.table().mechanism().equals(program.table().mechanism())
                        && (program.isLinked() || !program.table().hasIds());
        if (comparable && old.index().hasNames() && catalog().names().index().hasNames()) {
            changes = new BuildChanges(old.index(), catalog().names().index());
        }
        lastChanges = changes;
        if (changes == null || !changes.counts().isEmpty()) {
            return;
        }
        // Reading the same build again is no rebuild at all.
        if (program.stamp().equals(before.program.stamp())) {
            changes = before.changes();
            lastChanges = null;
        }
        BuildChanges earlier = before.lastChanges();
        if (earlier != null) {
            lastChanges = earlier;
            reported = before.reported;
        }
    }

    /** What the last rebuild that changed anything changed; empty if none did, and null if none was compared. */
    public synchronized @Nullable BuildChanges lastChanges() {
        changes();
        return lastChanges;
    }

    /** Without comparing the builds now, which takes a while for large ones. */
    public @Nullable BuildChanges changesIfKnown() {
        return changes;
    }

    /** The changes, unless the user has been told of them already. */
    public synchronized @Nullable BuildChanges takeUnreportedChanges() {
        BuildChanges known = lastChanges();
        return known == null || reported.getAndSet(true) ? null : known;
    }

    /** Makes this the next build of another, with which it will be compared. */
    public synchronized void follow(Build before) {
        // Settles the comparison before this one, or quick rebuilds would make a chain of open files.
        before.changes();
        previous = before.retain() ? before : null;
    }

    public boolean isSameCodeAs(Build other) {
        String id = program.binary().buildId();
        return program.stamp().equals(other.program.stamp())
                || (id != null && id.equals(other.program.binary().buildId()));
    }

    /** The files that it was read from or would use, as they were then. */
    public Map<Path, @Nullable FileStamp> stamps() {
        return stamps;
    }

    /** Whether loading these files now would give this build again. */
    public boolean isCurrent(ProgramFiles wanted) {
        for (Map.Entry<Path, @Nullable FileStamp> file : stamps.entrySet()) {
            if (!Objects.equals(file.getValue(), FileStamp.find(file.getKey()))) {
                return false;
            }
        }
        return program.source().sameAs(wanted);
    }

    /** Keeps the files open until {@link #release}. False if they are closed already. */
    public boolean retain() {
        for (int count = holders.get(); count > 0; count = holders.get()) {
            if (holders.compareAndSet(count, count + 1)) {
                return true;
            }
        }
        return false;
    }

    public void release() {
        if (holders.decrementAndGet() == 0) {
            program.close();
            releasePrevious();
        }
    }

    private synchronized void releasePrevious() {
        if (previous != null) {
            previous.release();
            previous = null;
        }
    }
}
