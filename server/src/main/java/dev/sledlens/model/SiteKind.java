package dev.sledlens.model;

/** Where in a function a site is, and what it reports. The order is that of the codes in XRay's sled table. */
public enum SiteKind {
    ENTRY("function-enter", "entry"),
    EXIT("function-exit", "exit"),
    TAIL("tail-exit", "tail"),
    LOG_ARGS_ENTRY("log-args-enter", "entry, logs arg"),
    CUSTOM_EVENT("custom-event", "custom event"),
    TYPED_EVENT("typed-event", "typed event"),
    /** It reports the entry of a function that was inlined here. XRay has no such sleds. */
    INLINED_ENTRY("function-enter", "inlined entry"),
    INLINED_EXIT("function-exit", "inlined exit");

    private static final SiteKind[] BY_CODE = values();

    /** The kinds of sleds are those with a code below this. */
    public static final int SLED_KINDS = 6;

    private final String mapName;
    private final String label;

    SiteKind(String mapName, String label) {
        this.mapName = mapName;
        this.label = label;
    }

    public static SiteKind ofCode(int code) {
        return BY_CODE[code];
    }

    /** The spelling in YAML maps and in JSON. */
    public String mapName() {
        return mapName;
    }

    /** The word in hints and hovers. */
    public String label() {
        return label;
    }

    public boolean isEntry() {
        return this == ENTRY || this == LOG_ARGS_ENTRY;
    }
}
