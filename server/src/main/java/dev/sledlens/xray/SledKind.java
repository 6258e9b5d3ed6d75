package dev.sledlens.xray;

/** The kinds of sled, in the order of their codes in the table. */
public enum SledKind {
    ENTRY("function-enter"),
    EXIT("function-exit"),
    TAIL("tail-exit"),
    LOG_ARGS_ENTRY("log-args-enter"),
    CUSTOM_EVENT("custom-event"),
    TYPED_EVENT("typed-event");

    private static final SledKind[] BY_CODE = values();
    static final int COUNT = BY_CODE.length;

    private final String mapName;

    SledKind(String mapName) {
        this.mapName = mapName;
    }

    static SledKind ofCode(int code) {
        return BY_CODE[code];
    }

    /** The spelling in YAML maps and in JSON. */
    public String mapName() {
        return mapName;
    }

    public boolean isEntry() {
        return this == ENTRY || this == LOG_ARGS_ENTRY;
    }
}
