package dev.sledlens.profile;

/** The orders in which traced functions are listed, each with the largest first. */
public enum Ranking {
    TOTAL,
    SELF,
    CALLS,
    MAX;

    public double of(CallStats stats) {
        return switch (this) {
            case TOTAL -> stats.total();
            case SELF -> stats.self();
            case CALLS -> (double) stats.count();
            case MAX -> stats.count() == 0 ? 0 : stats.max();
        };
    }
}
