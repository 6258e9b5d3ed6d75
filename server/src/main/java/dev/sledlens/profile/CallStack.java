package dev.sledlens.profile;

import org.jspecify.annotations.Nullable;

/** Pairs the entries and exits of one thread, and notes those that cannot be paired. */
final class CallStack {
    static final int MAX_DEPTH = 1 << 20;

    /** A longer step, of months at any clock's rate, is as false as a step back. */
    private static final int MAX_STEP_BITS = 55;

    /** A step back of less than this part of a call does not change what is shown of it. */
    private static final int NEGLIGIBLE_PART = 200;

    /** Hears of each call that ends. */
    interface Listener {
        void ended(CallStack stack, Frame frame, long ticks);
    }

    final int process;
    final int thread;
    final FrameStack frames;

    private final boolean forked;
    private final CallGraph graph;
    private final @Nullable Listener listener;
    private boolean afterGap;

    /** The time of the last record, on a clock that follows the log's but never steps back. */
    private long now;

    /** How far that clock is ahead of the log's. */
    private long clockLead;

    private boolean clockIsSet;

    /** @param forked whether the process may have begun inside calls that its parent entered */
    CallStack(
            int process, int thread, boolean forked, FrameStack frames, CallGraph graph, @Nullable Listener listener) {
        this.process = process;
        this.thread = thread;
        this.forked = forked;
        this.frames = frames;
        this.graph = graph;
        this.listener = listener;
    }

    void enter(int function, long time) {
        advance(time);
        if (frames.top.depth == MAX_DEPTH) {
            // A loop that catches exceptions leaves a frame for each. The loop's own frame lies low.
            abandonAbove(MAX_DEPTH / 2, Loss.SKIPPED_EXIT);
        }
        Frame frame = frames.push(function, now, clockLead);
        frame.edge.callee.hasEntry = true;
        frames.count(frame);
    }

    /** An entry and its exit, with no record between them. Most such calls need no frame. */
    void leafCall(int function, long entryTime, long ticks) {
        long wait = entryTime + clockLead - now;
        if (wait >>> MAX_STEP_BITS == 0 && clockIsSet && listener == null && frames.tryLeafCall(function, ticks)) {
            now += wait + ticks;
        } else {
            enter(function, entryTime);
            exit(function, entryTime + ticks, false);
        }
    }

    void argument(long value) {
        // A later one is that of a deeper call, which the runtime dropped.
        if (!frames.top.hasArgument) {
            frames.top.hasArgument = true;
            frames.top.argument = value;
        }
        frames.top.edge.callee.hasArgument = true;
    }

    void exit(int function, long time, boolean tail) {
        long before = now;
        advance(time);
        if (frames.top.function == function) {
            frames.top.edge.callee.noteExit(tail);
            endCall();
        } else {
            graph.function(function).noteExit(tail);
            exitBelowTop(function, now - before);
        }
    }

    /** The log has a gap inside the open calls. */
    void gap() {
        abandonAbove(0, Loss.DAMAGED);
        afterGap = true;
        clockIsSet = false;
    }

    /** The log has ended inside the open calls. */
    void end() {
        abandonAbove(0, Loss.OPEN_AT_END);
    }

    /** Adds the time of the open calls so far to the tallies, or with -1 takes it back so that reading can go on. */
    void addOpenCalls(int sign) {
        frames.addOpenCalls(now, sign);
    }

    private void advance(long time) {
        long step = time + clockLead - now;
        if (step >>> MAX_STEP_BITS == 0 && clockIsSet) {
            now += step;
        } else {
            clockLead = now - time;
            clockIsSet = true;
        }
    }

    /** The exit of the call on top has come. */
    private void endCall() {
        Frame frame = frames.top;
        FunctionTally function = frame.edge.callee;
        long ticks = frames.ticksUntil(now);
        if (ticks > function.slowest.threshold) {
            keepAsSlow(frame, ticks);
        }
        function.addCall(ticks, ticks - frame.calleeTicks);
        pop();
        if (frame.clockLead != clockLead && Math.abs(clockLead - frame.clockLead) > ticks / NEGLIGIBLE_PART) {
            function.add(Loss.CLOCK_STEPPED_BACK);
        }
    }

    private void keepAsSlow(Frame frame, long ticks) {
        frame.edge.callee.slowest.add(new SlowestCalls.Kept(
                process,
                thread,
                frame.entryTime(),
                ticks,
                frame.loggedArgument(),
                frame.stack(),
                frame.depth > StackTree.EXACT_DEPTH,
                frames.calleesOfTop()));
    }

    /** Ends the innermost call of a function and, as {@code llvm-xray account -d} does, all that are open inside it. */
    private void exitBelowTop(int function, long sinceLastRecord) {
        if (!frames.tallies.isOpen(function)) {
            exitWithoutEntry(function, sinceLastRecord);
            return;
        }
        while (frames.top.function != function) {
            Frame skipped = frames.top;
            long ticks = pop();
            skipped.edge.callee.addSkippedCall(skipped.entryTime(), ticks, ticks - skipped.calleeTicks);
        }
        frames.top.edge.callee.add(Loss.UNPAIRED_CALLEE);
        endCall();
    }

    /** All that is known of such a call is that it ran just now, so it gets the time since the last record. */
    private void exitWithoutEntry(int id, long sinceLastRecord) {
        boolean outermost = frames.isEmpty();
        if (!outermost) {
            frames.top.edge.callee.add(Loss.UNPAIRED_CALLEE);
        }
        Frame frame = frames.push(id, now - sinceLastRecord, clockLead);
        FunctionTally function = frame.edge.callee;
        // A forked child returns from calls that are counted in its parent.
        boolean inherited = forked && outermost && !afterGap && function.hasEntry;
        if (!inherited && !function.resumeSkippedCall(now - clockLead, sinceLastRecord)) {
            function.addExitWithoutEntry(afterGap ? Loss.DAMAGED : Loss.MISSING_ENTRY);
            frames.count(frame);
        }
        pop();
    }

    private void abandonAbove(int depth, Loss cause) {
        while (frames.top.depth > depth) {
            frames.top.edge.callee.unfinished++;
            frames.top.edge.callee.add(cause);
            pop();
        }
    }

    private long pop() {
        Frame frame = frames.top;
        long ticks = frames.ticksUntil(now);
        frames.pop(ticks);
        if (listener != null) {
            listener.ended(this, frame, ticks);
        }
        return ticks;
    }
}
