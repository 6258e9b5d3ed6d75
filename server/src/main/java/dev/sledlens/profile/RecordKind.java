package dev.sledlens.profile;

/** What a record says of a call. Only a function with a sled of that kind can have written it. */
public enum RecordKind {
    /** Any entry, with an argument or without. */
    ENTRY,
    ENTRY_WITH_ARGUMENT,
    EXIT,
    TAIL_EXIT
}
