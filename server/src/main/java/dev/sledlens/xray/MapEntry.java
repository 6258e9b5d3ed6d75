package dev.sledlens.xray;

import dev.sledlens.model.SiteKind;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/**
 * One sled of a YAML map. Values stay text until their key gives them a type, so a function can be named {@code on}.
 */
final class MapEntry {
    private static final List<String> KEYS =
            List.of("id", "address", "function", "kind", "always-instrument", "function-name", "version");
    private static final int ID = 0;
    private static final int ADDRESS = 1;
    private static final int FUNCTION = 2;
    private static final int KIND = 3;
    private static final int ALWAYS = 4;
    private static final int NAME = 5;
    private static final int VERSION = 6;

    private static final int MAX_QUOTED = 40;

    private final YamlEvents events;
    private final String[] values = new String[KEYS.size()];
    private final int[] lines = new int[KEYS.size()];
    private final int firstLine;

    /** Reads a mapping whose start was the last event. */
    MapEntry(YamlEvents events) {
        this.events = events;
        this.firstLine = events.line();
        Arrays.fill(values, "");
        for (Event event = events.next(); !event.is(Event.ID.MappingEnd); event = events.next()) {
            String written = text(event);
            int key = KEYS.indexOf(written.toLowerCase(Locale.ROOT));
            if (key < 0) {
                throw events.error("unknown key " + quote(written) + "; a sled has " + String.join(", ", KEYS));
            }
            if (lines[key] != 0) {
                throw events.error("this sled has " + quote(written) + " twice");
            }
            lines[key] = events.line();
            values[key] = text(events.next());
        }
    }

    void addTo(SledTable.Builder table) {
        table.add(
                (int) atMost(ID, Integer.MAX_VALUE),
                number(ADDRESS),
                number(FUNCTION),
                kind(),
                always(),
                values[VERSION].isEmpty() ? 0 : (int) atMost(VERSION, SledTable.MAX_VERSION));
    }

    /** Empty if there is none. */
    String name() {
        return values[NAME];
    }

    private String text(Event event) {
        if (event instanceof ScalarEvent scalar) {
            return scalar.getValue();
        }
        throw events.error("expected a single value, not a list or a mapping");
    }

    private String word(int key) {
        if (lines[key] == 0) {
            throw events.error(firstLine, "this sled has no '" + KEYS.get(key) + "'");
        }
        return values[key].strip().toLowerCase(Locale.ROOT);
    }

    private long number(int key) {
        String text = word(key);
        // YAML and llvm-xray would read it as octal, and its writer may have meant hex or decimal.
        if (text.length() > 1 && text.charAt(0) == '0' && text.charAt(1) != 'x') {
            throw wrong(key, "hex after 0x, or decimal without leading zeros");
        }
        try {
            return text.startsWith("0x") ? Long.parseUnsignedLong(text.substring(2), 16) : Long.parseUnsignedLong(text);
        } catch (NumberFormatException notANumber) {
            throw wrong(key, "a number of at most 64 bits, in decimal or as 0x and hex");
        }
    }

    private long atMost(int key, long limit) {
        long value = number(key);
        if (value < 0 || value > limit) {
            throw wrong(key, "at most " + limit);
        }
        return value;
    }

    private SiteKind kind() {
        String text = word(KIND);
        for (int code = 0; code < SiteKind.SLED_KINDS; code++) {
            if (SiteKind.ofCode(code).mapName().equals(text)) {
                return SiteKind.ofCode(code);
            }
        }
        List<String> names = Arrays.stream(SiteKind.values(), 0, SiteKind.SLED_KINDS)
                .map(SiteKind::mapName)
                .toList();
        throw wrong(KIND, "one of " + String.join(", ", names));
    }

    private boolean always() {
        return switch (word(ALWAYS)) {
            case "true", "yes", "y", "on" -> true;
            case "false", "no", "n", "off" -> false;
            default -> throw wrong(ALWAYS, "true or false");
        };
    }

    private RuntimeException wrong(int key, String expected) {
        return events.error(lines[key], "'" + KEYS.get(key) + "' must be " + expected + ", not " + quote(values[key]));
    }

    private static String quote(String text) {
        return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "…" : text) + "'";
    }
}
