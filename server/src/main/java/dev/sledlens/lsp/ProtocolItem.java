package dev.sledlens.lsp;

import dev.sledlens.overlay.Item;
import dev.sledlens.view.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The protocol's Item: the overlay's, with a URI for its path. */
public record ProtocolItem(
        String label,
        String description,
        @Nullable UriLine location,
        List<Item.Copy> copy,
        List<ProtocolItem> children) {
    /** The line counts from 0. */
    public record UriLine(String uri, int line) {}

    static List<ProtocolItem> of(List<Item> items, UriSpelling uris) {
        return items.stream().map(item -> of(item, uris)).toList();
    }

    private static ProtocolItem of(Item item, UriSpelling uris) {
        Location location = item.location();
        return new ProtocolItem(
                item.label(),
                item.description(),
                location == null ? null : new UriLine(uris.of(location.file()), location.line()),
                item.copy(),
                of(item.children(), uris));
    }
}
