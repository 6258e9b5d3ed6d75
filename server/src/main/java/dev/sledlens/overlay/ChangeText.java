package dev.sledlens.overlay;

import dev.sledlens.model.FunctionChange;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.Rebuild;

/** What a rebuild changed, in words. */
public final class ChangeText {
    public static final String NOTHING = "no function gained or lost sleds or changed ID";

    private ChangeText() {}

    public static String summary(FunctionChange.Counts counts) {
        if (!counts.hasIds()) {
            return counts.isEmpty()
                    ? "no function gained or lost " + counts.mechanism() + " sites"
                    : Words.count(counts.gained(), "function") + " gained " + counts.mechanism() + " sites, "
                            + counts.lost() + " lost them";
        }
        return counts.isEmpty()
                ? NOTHING
                : Words.count(counts.gained(), "function") + " gained sleds, " + counts.lost() + " lost them, "
                        + counts.renumbered() + " changed ID";
    }

    public static String summary(Rebuild rebuild) {
        return Escapes.plain(rebuild.binary()) + ": " + summary(rebuild.counts());
    }

    /** The summary, and a line for each change. */
    public static String page(Rebuild rebuild) {
        StringBuilder text = new StringBuilder(summary(rebuild)).append("\n\n");
        rebuild.changes().forEach(change -> text.append(line(change)).append('\n'));
        return text.append('\n').toString();
    }

    public static String line(FunctionChange change) {
        String ids = (change.oldId() == FunctionChange.NO_ID ? "" : "#" + change.oldId())
                + (change.oldId() == FunctionChange.NO_ID || change.newId() == FunctionChange.NO_ID ? "" : " -> ")
                + (change.newId() == FunctionChange.NO_ID ? "" : "#" + change.newId());
        String kind = change.kind().label();
        return kind
                + " ".repeat(12 - kind.length())
                + ids
                + " ".repeat(ids.isEmpty() ? 0 : Math.max(14 - ids.length(), 0) + 2)
                + Escapes.plain(change.name().orUnnamed() + (change.file() == null ? "" : "  (" + change.file() + ")"));
    }
}
