package dev.sledlens.probes;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The string table of a DOF. A string that several probes share is decoded once. */
final class DofStrings {
    /** The longest name or type, in bytes. */
    static final int MAX_LENGTH = 1 << 16;

    private record DecodedString(String text, long next) {}

    private final Dof dof;
    private final Dof.Table table;
    private final Map<Long, DecodedString> entries = new HashMap<>();

    DofStrings(Dof dof, Dof.Table table) {
        this.dof = dof;
        this.table = table;
    }

    String name(long offset) {
        String name = entry(offset).text();
        if (name.isEmpty()) {
            throw dof.error(table.start() + offset, "damaged: a name is empty");
        }
        return name;
    }

    List<String> consecutive(long offset, int count) {
        List<String> strings = new ArrayList<>(count);
        for (long at = offset; strings.size() < count; ) {
            dof.decode(table.start(), 1);
            DecodedString entry = entry(at);
            strings.add(entry.text());
            at = entry.next();
        }
        return List.copyOf(strings);
    }

    private DecodedString entry(long offset) {
        DecodedString entry = entries.get(offset);
        if (entry == null) {
            int length = length(offset);
            String text = new String(dof.at(table.start() + offset).bytes(length), StandardCharsets.UTF_8);
            entry = new DecodedString(text, offset + length + 1);
            entries.put(offset, entry);
        }
        return entry;
    }

    private int length(long offset) {
        for (int length = 0; offset + length < table.size(); length++) {
            if (length > MAX_LENGTH) {
                throw dof.error(table.start() + offset, "a name is longer than the limit of " + MAX_LENGTH + " bytes");
            }
            if (dof.decode(table.start() + offset + length, 1).u8() == 0) {
                return length;
            }
        }
        throw dof.error(table.start(), "damaged: a string runs past the end of the DOF's string table");
    }
}
