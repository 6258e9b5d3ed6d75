package dev.sledlens.profile;

/** Why a function's numbers may be wrong: each is a cause of the doubt {@code incomplete}. */
public enum Loss {
    DEPTH_LIMIT(
            "a stack reached the runtime's depth limit, and deeper calls were not logged",
            "use `sledlens record`, or add max_stack_depth=1024 to XRAY_BASIC_OPTIONS"),
    RECORDING_STOPPED(
            "calls that an exception or longjmp left filled the runtime's depth limit, and the thread's recording stopped",
            "use `sledlens record`, or add max_stack_depth=1024 to XRAY_BASIC_OPTIONS"),
    THRESHOLD(
            "calls shorter than the duration threshold were not logged, and their time counts as their caller's own",
            "record without a threshold"),
    LIKELY_THRESHOLD(
            "the log lacks short calls, so the runtime's duration threshold has probably dropped them",
            "use `sledlens record`, or set func_duration_threshold_us=0"),
    UNWRITTEN_BUFFER(
            "the log seems cut short: a thread's last calls are not written if the program is killed or still runs, or if the thread is alive at exit",
            "let the program end by itself, after it has joined its threads"),
    REPLACED_BUFFER(
            "the flight recorder wrote one buffer twice, which is counted once, and lost that of an idle thread in its place",
            "join the threads before __xray_log_flushLog()"),
    OVERWRITTEN(
            "the flight recorder ran out of buffers and overwrote the oldest calls", "raise buffer_max or buffer_size"),
    DAMAGED("a part of the log is missing or damaged", "record it again"),
    OPEN_AT_END(
            "a call had not returned when the log ended, as after exit(), so it counts in total and self only, up to its thread's last record",
            "to time it, let it return before the recording ends"),
    MISSING_ENTRY(
            "a call began before its thread's records did, and is not timed", "start recording before it is called"),
    SKIPPED_EXIT(
            "a call left without an exit record, as by an exception or longjmp, and is timed to the exit of a caller, which may be much later",
            "instrument the function that catches, so that its exit follows soon"),
    STACK_SWITCH(
            "a thread switched stacks inside a call, as fibers do, so the call's duration includes the time that it was suspended, and its total is a guess",
            "trust the functions that do not yield"),
    UNPAIRED_CALLEE(
            "the entry or exit of a callee is missing, so the time between them may be on the wrong side: calls and total are right, self time may not be",
            "go by the total"),
    CLOCK_STEPPED_BACK(
            "the clock stepped back during a call, as it may when a thread moves to another CPU",
            "pin the program to one CPU, as with taskset"),
    UNKNOWN_CLOCK(
            "the log does not give its clock's frequency; times assume one tick a nanosecond",
            "use `sledlens record`, which measures it");

    private final String cause;
    private final String cure;

    Loss(String cause, String cure) {
        this.cause = cause;
        this.cure = cure;
    }

    /** A clause in lower case, without a full stop. */
    public String cause() {
        return cause;
    }

    /** An instruction in lower case, without a full stop. */
    public String cure() {
        return cure;
    }
}
