package dev.sledlens.overlay;

import dev.sledlens.program.Changes;
import dev.sledlens.program.PathParts;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;

/** What a rebuild changed, in words. */
public final class ChangeText {
    public static final String NOTHING = "no function gained or lost sleds or changed ID";

    private ChangeText() {}

    public static String summary(Changes changes) {
        if (changes.isEmpty()) {
            return NOTHING;
        }
        return Words.count(changes.gainedCount(), "function") + " gained sleds, " + changes.lostCount() + " lost them, "
                + changes.renumberedCount() + " changed ID";
    }

    /** "gained", "lost" or "renumbered". */
    public static String kind(Changes.Change change) {
        return change.oldId() == Changes.NO_ID ? "gained" : change.newId() == Changes.NO_ID ? "lost" : "renumbered";
    }

    public static String line(Changes.Change change) {
        String ids = (change.oldId() == Changes.NO_ID ? "" : "#" + change.oldId())
                + (change.oldId() == Changes.NO_ID || change.newId() == Changes.NO_ID ? "" : " -> ")
                + (change.newId() == Changes.NO_ID ? "" : "#" + change.newId());
        String kind = kind(change);
        String file = change.file();
        return kind
                + " ".repeat(12 - kind.length())
                + ids
                + " ".repeat(Math.max(14 - ids.length(), 0) + 2)
                + Escapes.plain(
                        change.name().orUnnamed() + (file == null ? "" : "  (" + PathParts.normalize(file) + ")"));
    }
}
