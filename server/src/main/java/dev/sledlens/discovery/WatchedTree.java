package dev.sledlens.discovery;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.discovery.WatchedPath.FolderType;
import dev.sledlens.discovery.WatchedPath.Role;
import dev.sledlens.discovery.WatchedPath.Verdict;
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
final class WatchedTree {
    static final int MAX_DEPTH = 16;
    /** In source folders, and again in build folders, so that neither can crowd out the other. */
    static final int MAX_ENTRIES = 50_000;
    /** Work is counted in stamps taken. An update reads no further folder after this much. */
    static final int MAX_WORK = 40_000;
    /** The limit of work in source folders once a binary is found, so that they do not hold up the first lens. */
    static final int MAX_SIDE_WORK = 2_000;

    private static final int OPEN_WORK = 4;
    private static final int NAMES_PER_WORK = 4;
    /** Up to this distance an entry may pass the bound by a fifth, so that a new build folder always finds room. */
    private static final int NEAR = 2;
    /** File times are as coarse as 2 s, and a linker's writes to a mapped file need not move them. */
    private static final long SETTLE_MILLIS = 2_000;

    private final Predicate<Path> isInstrumented;
    private final int maxEntries;
    private final Queue<WatchedPath> unread = new PriorityQueue<>();
    private final PollSchedule schedule = new PollSchedule();
    private final SearchResults results = new SearchResults();
    private final Set<WatchedPath> cutShort = new HashSet<>();
    private int sourceEntries;
    private int buildEntries;
    private int work;

    WatchedTree(Path root, Predicate<Path> isInstrumented, int maxEntries) {
        this.isInstrumented = isInstrumented;
        this.maxEntries = maxEntries;
        schedule.add(new WatchedPath(root, String.valueOf(root.getFileName()), Role.CANDIDATE, null));
    }

    /** Stamps all that is known, and leaves the folders that changed for the next update to read. */
    void lookEverywhere() {
        for (WatchedPath entry : schedule.all()) {
            if (!entry.removed) {
                look(entry);
            }
        }
    }

    BuildFolderSearch.Found update(Progress progress) {
        work = 0;
        for (WatchedPath entry : schedule.due()) {
            if (!entry.removed && look(entry) && entry.changesWithBuilds()) {
                schedule.sweepBuildFolders();
            }
        }
        for (int read = 0; hasUnread(); read++) {
            WatchedPath folder = unread.element();
            boolean aside = results.hasBinaries() && folder.verdict != Verdict.FOLDER && !isLikely(folder);
            if (work >= (aside ? MAX_SIDE_WORK : MAX_WORK)) {
                break;
            }
            // Only here, where every entry is in a queue, may a cancellation end the update.
            progress.report(read, read + (long) unread.size());
            read(unread.remove());
            schedule.add(folder);
        }
        return results.summary(unread.isEmpty() && cutShort.isEmpty());
    }

    boolean hasUnread() {
        while (!unread.isEmpty() && unread.element().removed) {
            unread.remove();
        }
        return !unread.isEmpty();
    }

    private static boolean isLikely(WatchedPath folder) {
        return folder.isInBuildFolder() || folder.depth <= 1 || FileNameRules.isBuildFolder(folder.name);
    }

    /** Stamps an entry, acts on a change, and puts it in a queue. Says whether it changed. */
    private boolean look(WatchedPath entry) {
        work++;
        boolean changed = entry.restamp();
        if (changed || !entry.settled) {
            if (entry.isFolder && entry.role == Role.CANDIDATE && mayEnter(entry)) {
                results.remove(entry);
                unread.add(entry);
                return changed;
            }
            judgeAgain(entry);
        }
        schedule.add(entry);
        return changed;
    }

    /** A linker replaces a file by a new one, which changes the folder: the file need not wait for its turn. */
    private void lookOutOfTurn(WatchedPath entry) {
        if (!entry.isFolder) {
            work++;
            if (entry.restamp()) {
                judgeAgain(entry);
                // What has become a folder is entered on its turn.
                entry.settled &= !entry.isFolder;
            }
        }
    }

    private void judgeAgain(WatchedPath entry) {
        forgetContents(entry);
        entry.verdict = judge(entry);
        entry.settled = entry.verdict == Verdict.INSTRUMENTED || !entry.changedWithin(SETTLE_MILLIS);
        results.add(entry);
    }

    private Verdict judge(WatchedPath file) {
        if (file.stamp == null || file.isFolder || file.role == Role.BUILD_MARKER) {
            return Verdict.NOTHING;
        }
        if (file.role != Role.CANDIDATE) {
            work += OPEN_WORK;
            return FileHeads.asksForSites(file.path, file.role == Role.GENERATED)
                    ? Verdict.ASKS_FOR_SITES
                    : Verdict.NOTHING;
        }
        if (!FileNameRules.isUsualForBinary(file.name) && !Files.isExecutable(file.path)) {
            return Verdict.NOTHING;
        }
        work += OPEN_WORK;
        if (!FileNameRules.isKernelModule(file.name) && !FileHeads.isLinkedBinary(file.path)) {
            return Verdict.NOTHING;
        }
        work += OPEN_WORK;
        try {
            return isInstrumented.test(file.path) ? Verdict.INSTRUMENTED : Verdict.PLAIN;
        } catch (BadInputException | FileChangedException halfWritten) {
            // It is judged again when the linker has changed it.
            return Verdict.NOTHING;
        }
    }

    /** A symlink is followed only if it is named like a build folder, leads not upwards, and is under no other. */
    private static boolean mayEnter(WatchedPath folder) {
        WatchedPath parent = folder.parent;
        if (parent == null || !folder.isLink) {
            return true;
        }
        for (WatchedPath above = parent; above.parent != null; above = above.parent) {
            if (above.isLink) {
                return false;
            }
        }
        try {
            return (FileNameRules.isBuildFolder(folder.name) || folder.name.equals("bin"))
                    && !parent.path.toRealPath().startsWith(folder.path.toRealPath());
        } catch (IOException gone) {
            return false;
        }
    }

    private void read(WatchedPath folder) {
        // It may have waited for several scans, and opening what has become a FIFO would block.
        folder.restamp();
        folder.settled = folder.isFolder && !folder.changedWithin(SETTLE_MILLIS);
        if (!folder.isFolder || folder.depth > MAX_DEPTH) {
            if (folder.isFolder) {
                cutShort.add(folder);
            }
            return;
        }
        FolderListing listing = new FolderListing(folder);
        work += OPEN_WORK + listing.names / NAMES_PER_WORK;
        FolderType place = listing.place();
        if (place != folder.place) {
            forgetContents(folder);
            folder.place = place;
            if (listing.marked && folder.parent != null) {
                folder.distance = folder.parent.distance;
            }
        }
        folder.verdict = Verdict.FOLDER;
        folder.seesBuilds = listing.seesBuilds;
        cutShort.remove(folder);
        if (listing.cut) {
            cutShort.add(folder);
        }
        Map<Path, WatchedPath> before = folder.children;
        folder.children = new HashMap<>();
        for (FolderListing.Child item : listing.items) {
            WatchedPath child = before.isEmpty() ? null : before.remove(item.path());
            if (child == null && !FolderListing.isCargoCopy(place, item.name())) {
                child = admit(item, folder);
            } else if (child != null) {
                lookOutOfTurn(child);
            }
            if (child != null) {
                folder.children.put(item.path(), child);
            }
        }
        for (WatchedPath gone : before.values()) {
            remove(gone);
        }
    }

    private @Nullable WatchedPath admit(FolderListing.Child item, WatchedPath folder) {
        WatchedPath child = new WatchedPath(item.path(), item.name(), item.role(), folder);
        int room = maxEntries + (child.distance <= NEAR ? maxEntries / 5 : 0);
        if (folder.parent != null && (child.countsAsBuilt ? buildEntries : sourceEntries) >= room) {
            cutShort.add(folder);
            return null;
        }
        count(child, 1);
        look(child);
        return child;
    }

    private void remove(WatchedPath entry) {
        entry.removed = true;
        count(entry, -1);
        forgetContents(entry);
    }

    private void count(WatchedPath entry, int change) {
        if (entry.countsAsBuilt) {
            buildEntries += change;
        } else {
            sourceEntries += change;
        }
    }

    private void forgetContents(WatchedPath entry) {
        results.remove(entry);
        cutShort.remove(entry);
        for (WatchedPath child : entry.children.values()) {
            remove(child);
        }
        entry.children = Map.of();
    }
}
