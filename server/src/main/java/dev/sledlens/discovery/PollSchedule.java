package dev.sledlens.discovery;

import dev.sledlens.discovery.WatchedPath.Role;
import dev.sledlens.discovery.WatchedPath.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Decides which paths a scan checks for changes. Each group has a fixed share of a scan, however large the tree. */
final class PollSchedule {
    private static final long RECENT_MILLIS = 60_000;
    /** The build folders' share while a build is under way. */
    private static final int SWEEP_SHARE = 4_000;

    private static final class Group {
        final Deque<WatchedPath> entries = new ArrayDeque<>();
        final int share;

        Group(int share) {
            this.share = share;
        }
    }

    private final Group top = new Group(150);
    private final Group found = new Group(100);
    private final Group recent = new Group(100);
    private final Group build = new Group(300);
    private final Group rest = new Group(100);
    private int sweepLeft;

    void add(WatchedPath entry) {
        groupOf(entry).entries.add(entry);
    }

    /** Removes the paths that are due for a check. The caller adds back those that it still wants. */
    List<WatchedPath> due() {
        List<WatchedPath> due = new ArrayList<>();
        int sweep = Math.min(sweepLeft, SWEEP_SHARE);
        sweepLeft -= sweep;
        take(top, top.share, due);
        take(found, found.share, due);
        take(recent, recent.share, due);
        take(build, Math.max(build.share, sweep), due);
        take(rest, rest.share, due);
        return due;
    }

    /** Takes out every entry. */
    List<WatchedPath> all() {
        List<WatchedPath> all = new ArrayList<>();
        for (Group group : List.of(top, found, recent, build, rest)) {
            take(group, Integer.MAX_VALUE, all);
        }
        return all;
    }

    /** A build is under way, and its binaries may land in any build folder: go through them all soon. */
    void sweepBuildFolders() {
        sweepLeft = build.entries.size() + build.share;
    }

    private static void take(Group group, int count, List<WatchedPath> into) {
        for (int taken = 0; taken < count && !group.entries.isEmpty(); ) {
            WatchedPath entry = group.entries.remove();
            if (!entry.removed) {
                into.add(entry);
                taken++;
            }
        }
    }

    private Group groupOf(WatchedPath entry) {
        if (entry.verdict == Verdict.INSTRUMENTED) {
            return found;
        }
        boolean folder = entry.verdict == Verdict.FOLDER || entry.stamp == null;
        if (entry.role != Role.CANDIDATE || (folder && (entry.depth <= 1 || entry.distance == 0))) {
            return top;
        }
        if (entry.changedWithin(RECENT_MILLIS) && !(folder && entry.isInBuildFolder())) {
            return recent;
        }
        return entry.verdict == Verdict.PLAIN || entry.seesBuilds || (folder && entry.isInBuildFolder()) ? build : rest;
    }
}
