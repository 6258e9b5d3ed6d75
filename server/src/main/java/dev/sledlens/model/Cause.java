package dev.sledlens.model;

/** What the binary shows of why a function has no sites. */
public enum Cause {
    /** Other functions of its unit have sites. */
    PASSED_OVER(Fate.EMITTED),
    UNIT_WITHOUT_SITES(Fate.EMITTED),
    GCC_UNIT_WITHOUT_SITES(Fate.EMITTED),
    INLINED(Fate.INLINED),
    /** Its code is in the binary and no symbol leads there, as happens to a weak function that another overrides. */
    OVERRIDDEN(Fate.DROPPED),
    /** It has the size of code into which the linker folded a function that it does not name. */
    MAYBE_FOLDED(Fate.DROPPED),
    /** The optimizer left no instruction of it. */
    EMPTY(Fate.DROPPED),
    DROPPED(Fate.DROPPED);

    /** What became of a function's code. Of several functions on a line, the earliest fate says the most. */
    public enum Fate {
        EMITTED,
        INLINED,
        DROPPED
    }

    private final Fate fate;

    Cause(Fate fate) {
        this.fate = fate;
    }

    public Fate fate() {
        return fate;
    }
}
