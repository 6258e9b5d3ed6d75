package dev.sledlens.discovery;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.discovery.Entry.Kind;
import dev.sledlens.discovery.Entry.Place;
import dev.sledlens.discovery.Entry.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the search knows of a workspace, and the bounded work that keeps it current. */
final class Tree {
    static final int MAX_DEPTH = 16;
    /** In source folders, and again in build folders, so that neither can crowd out the other. */
    static final int MAX_ENTRIES = 50_000;
    /** Work is counted in stamps taken. An update reads no further folder after this much. */
    static final int MAX_WORK = 40_000;
    /** The same for source folders once a binary is found, so that they do not hold up the first lens. */
    static final int MAX_SIDE_WORK = 2_000;

    private static final int OPEN_WORK = 4;
    private static final int NAMES_PER_WORK = 4;
    /** Up to this distance an entry may pass the bound by a fifth, so that a new build folder always finds room. */
    private static final int NEAR = 2;
    /** File times are as coarse as 2 s, and a linker's writes to a mapped file need not move them. */
    private static final long SETTLE_MILLIS = 2_000;

    private final Predicate<Path> isInstrumented;
    private final int maxEntries;
    private final Queue<Entry> unread = new PriorityQueue<>();
    private final Rota rota = new Rota();
    private final Findings findings = new Findings();
    private final Set<Entry> cutShort = new HashSet<>();
    private int sourceEntries;
    private int buildEntries;
    private int work;

    Tree(Path root, Predicate<Path> isInstrumented, int maxEntries) {
        this.isInstrumented = isInstrumented;
        this.maxEntries = maxEntries;
        rota.add(new Entry(root, String.valueOf(root.getFileName()), Role.CANDIDATE, null));
    }

    /** Stamps all that is known, and leaves the folders that changed for the next update to read. */
    void lookEverywhere() {
        for (Entry entry : rota.all()) {
            if (!entry.removed) {
                look(entry);
            }
        }
    }

    BuildFolderSearch.Found update(Progress progress) {
        work = 0;
        for (Entry entry : rota.due()) {
            if (!entry.removed && look(entry) && entry.changesWithBuilds()) {
                rota.sweepBuildFolders();
            }
        }
        for (int read = 0; hasUnread(); read++) {
            Entry folder = unread.element();
            boolean aside = findings.hasBinaries() && folder.kind != Kind.FOLDER && !isLikely(folder);
            if (work >= (aside ? MAX_SIDE_WORK : MAX_WORK)) {
                break;
            }
            // Only here, where every entry is in a queue, may a cancellation end the update.
            progress.report(read, read + (long) unread.size());
            read(unread.remove());
            rota.add(folder);
        }
        return findings.summary(unread.isEmpty() && cutShort.isEmpty());
    }

    boolean hasUnread() {
        while (!unread.isEmpty() && unread.element().removed) {
            unread.remove();
        }
        return !unread.isEmpty();
    }

    private static boolean isLikely(Entry folder) {
        return folder.isInBuildFolder() || folder.depth <= 1 || Names.isBuildFolder(folder.name);
    }

    /** Stamps an entry, acts on a change, and puts it in a queue. Says whether it changed. */
    private boolean look(Entry entry) {
        work++;
        boolean changed = entry.restamp();
        if (changed || !entry.settled) {
            if (entry.isFolder && entry.role == Role.CANDIDATE && mayEnter(entry)) {
                findings.remove(entry);
                unread.add(entry);
                return changed;
            }
            judgeAgain(entry);
        }
        rota.add(entry);
        return changed;
    }

    /** A linker replaces a file by a new one, which changes the folder: the file need not wait for its turn. */
    private void lookOutOfTurn(Entry entry) {
        if (!entry.isFolder) {
            work++;
            if (entry.restamp()) {
                judgeAgain(entry);
                // What has become a folder is entered on its turn.
                entry.settled &= !entry.isFolder;
            }
        }
    }

    private void judgeAgain(Entry entry) {
        forgetContents(entry);
        entry.kind = judge(entry);
        entry.settled = entry.kind == Kind.INSTRUMENTED || !entry.changedWithin(SETTLE_MILLIS);
        findings.add(entry);
    }

    private Kind judge(Entry file) {
        if (file.stamp == null || file.isFolder || file.role == Role.PULSE) {
            return Kind.NOTHING;
        }
        if (file.role != Role.CANDIDATE) {
            work += OPEN_WORK;
            return FileHeads.mentionsXRay(file.path, file.role == Role.GENERATED) ? Kind.MENTIONS_XRAY : Kind.NOTHING;
        }
        if (!Names.isUsualForBinary(file.name) && !Files.isExecutable(file.path)) {
            return Kind.NOTHING;
        }
        work += OPEN_WORK;
        if (!FileHeads.isLinkedBinary(file.path)) {
            return Kind.NOTHING;
        }
        work += OPEN_WORK;
        try {
            return isInstrumented.test(file.path) ? Kind.INSTRUMENTED : Kind.PLAIN;
        } catch (BadInputException | FileChangedException halfWritten) {
            // It is judged again when the linker has changed it.
            return Kind.NOTHING;
        }
    }

    /** A symlink is followed only if it is named like a build folder, leads not upwards, and is under no other. */
    private static boolean mayEnter(Entry folder) {
        Entry parent = folder.parent;
        if (parent == null || !folder.isLink) {
            return true;
        }
        for (Entry above = parent; above.parent != null; above = above.parent) {
            if (above.isLink) {
                return false;
            }
        }
        try {
            return (Names.isBuildFolder(folder.name) || folder.name.equals("bin"))
                    && !parent.path.toRealPath().startsWith(folder.path.toRealPath());
        } catch (IOException gone) {
            return false;
        }
    }

    private void read(Entry folder) {
        // It may have waited for several scans, and opening what has become a FIFO would block.
        folder.restamp();
        folder.settled = folder.isFolder && !folder.changedWithin(SETTLE_MILLIS);
        if (!folder.isFolder || folder.depth > MAX_DEPTH) {
            if (folder.isFolder) {
                cutShort.add(folder);
            }
            return;
        }
        Listing listing = new Listing(folder);
        work += OPEN_WORK + listing.names / NAMES_PER_WORK;
        Place place = listing.place();
        if (place != folder.place) {
            forgetContents(folder);
            folder.place = place;
            if (listing.marked && folder.parent != null) {
                folder.distance = folder.parent.distance;
            }
        }
        folder.kind = Kind.FOLDER;
        folder.seesBuilds = listing.seesBuilds;
        cutShort.remove(folder);
        if (listing.cut) {
            cutShort.add(folder);
        }
        Map<Path, Entry> before = folder.children;
        folder.children = new HashMap<>();
        for (Listing.Item item : listing.items) {
            Entry child = before.isEmpty() ? null : before.remove(item.path());
            if (child == null && !Listing.isCargoCopy(place, item.name())) {
                child = admit(item, folder);
            } else if (child != null) {
                lookOutOfTurn(child);
            }
            if (child != null) {
                folder.children.put(item.path(), child);
            }
        }
        for (Entry gone : before.values()) {
            remove(gone);
        }
    }

    private @Nullable Entry admit(Listing.Item item, Entry folder) {
        Entry child = new Entry(item.path(), item.name(), item.role(), folder);
        int room = maxEntries + (child.distance <= NEAR ? maxEntries / 5 : 0);
        if (folder.parent != null && (child.countsAsBuilt ? buildEntries : sourceEntries) >= room) {
            cutShort.add(folder);
            return null;
        }
        count(child, 1);
        look(child);
        return child;
    }

    private void remove(Entry entry) {
        entry.removed = true;
        count(entry, -1);
        forgetContents(entry);
    }

    private void count(Entry entry, int change) {
        if (entry.countsAsBuilt) {
            buildEntries += change;
        } else {
            sourceEntries += change;
        }
    }

    private void forgetContents(Entry entry) {
        findings.remove(entry);
        cutShort.remove(entry);
        for (Entry child : entry.children.values()) {
            remove(child);
        }
        entry.children = Map.of();
    }
}
