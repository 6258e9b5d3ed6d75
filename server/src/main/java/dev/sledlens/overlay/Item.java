package dev.sledlens.overlay;

import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of a list to pick from: a function, a sled, a probe site. */
public record Item(
        String label, String description, @Nullable Location location, List<Copy> copy, List<Item> children) {

    /** Something to put on the clipboard. */
    public record Copy(String label, String text) {}

    public Item {
        label = Escapes.plain(label);
        description = Escapes.plain(description + goneNote(location));
        location = location != null && location.isPresent() ? location : null;
    }

    /** What to add to a row whose function or probe is no longer in its file; else nothing. */
    static String goneNote(@Nullable Location location) {
        if (location == null || location.isPresent()) {
            return "";
        }
        String probably = location.presence() == Location.Presence.GONE ? "" : "probably ";
        return Words.DOT + probably + "gone from " + location.file().getFileName();
    }

    /** For clients that can show only text. */
    public static String toText(List<Item> items) {
        StringBuilder text = new StringBuilder();
        for (Item item : items) {
            text.append(item.label).append("\n    ").append(item.description).append('\n');
            for (Copy copy : item.copy) {
                if (!item.label.contains(copy.text) && !item.description.contains(copy.text)) {
                    text.append("    ").append(Escapes.plain(copy.text)).append('\n');
                }
            }
            for (Item child : item.children) {
                text.append("      ")
                        .append(child.label)
                        .append(Words.DOT)
                        .append(child.description)
                        .append('\n');
            }
        }
        return text.toString();
    }
}
