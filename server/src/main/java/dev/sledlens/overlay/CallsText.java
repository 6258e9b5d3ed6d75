package dev.sledlens.overlay;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.profile.TimedCall;
import dev.sledlens.text.Words;
import java.util.List;

/** The calls between two functions, the calls on a thread and a single call, in words. */
public final class CallsText {
    /** A larger argument is more likely an address or a set of bits than a count. */
    private static final long MAX_DECIMAL_ARGUMENT = 0xffff_ffffL;

    private CallsText() {}

    /** Such as "20 calls · 41.2 ms". */
    public static String of(RelatedCalls calls, List<Doubt> doubts) {
        return countAndTime(calls.calls(), calls.totalSeconds()) + Doubt.ending(doubts);
    }

    public static String of(ThreadCalls thread) {
        return countAndTime(thread.calls(), thread.totalSeconds());
    }

    /** Such as "38.0 ms · argument 42 · at 810 ms on thread 4711". */
    static String of(TimedCall call) {
        Long argument = call.argument();
        String logged = argument == null
                ? ""
                : Words.DOT + "argument " + (argument > MAX_DECIMAL_ARGUMENT ? Words.hex(argument) : argument);
        return Words.duration(call.totalSeconds()) + logged + Words.DOT + "at " + Words.duration(call.startSeconds())
                + " on thread " + call.thread();
    }

    /** A call that was still open at the end of the log has a time and is not counted. */
    private static String countAndTime(long calls, double seconds) {
        return (calls == 0 ? "no complete call" : Words.count(calls, "call")) + Words.DOT + Words.duration(seconds);
    }
}
