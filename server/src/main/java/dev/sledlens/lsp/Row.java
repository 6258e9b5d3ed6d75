package dev.sledlens.lsp;

import dev.sledlens.overlay.Item;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The protocol's Item: the overlay's, with a URI for its path. */
public record Row(
        String label, String description, @Nullable Place location, List<Item.Copy> copy, List<Row> children) {
    /** The line counts from 0. */
    public record Place(String uri, int line) {}

    static List<Row> of(List<Item> items) {
        return items.stream().map(Row::of).toList();
    }

    private static Row of(Item item) {
        Item.Location location = item.location();
        return new Row(
                item.label(),
                item.description(),
                location == null ? null : new Place(Uris.of(location.file()), location.line()),
                item.copy(),
                of(item.children()));
    }
}
