package dev.sledlens.dwarf;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A unit's abbreviation table, read only as far as the codes that are asked for. For one thread. */
final class Abbreviations {
    private static final int MAX_CODE = 1 << 16;
    private static final int USUAL_CODES = 256;

    private final ByteSource section;
    private final Cursors cursors;
    private final UnitEncoding encoding;
    private @Nullable Abbreviation[] byCode = {};

    /** By code: where the declarations begin that were passed, or 0. */
    private long[] positions = {};

    private long unread;

    Abbreviations(ByteSource section, long offset, UnitEncoding encoding, Cursors cursors) {
        this.section = section;
        this.cursors = cursors;
        this.encoding = encoding;
        this.unread = offset;
    }

    /** The abbreviation with a code. An error names the position of {@code info}, the cursor that read the code. */
    Abbreviation get(long code, Cursor info) {
        Abbreviation known = code >= 0 && code < byCode.length ? byCode[(int) code] : null;
        return known != null ? known : read(code, info);
    }

    /** One abbreviation of the table at a cursor, for a reader that needs no other. Errors are as for {@link #get}. */
    static Abbreviation only(long code, Cursor table, UnitEncoding encoding, Cursor info) {
        for (long passed = readCode(table); passed != 0; passed = readCode(table)) {
            if (passed == code) {
                return new Abbreviation(table, encoding);
            }
            Abbreviation.skipDeclaration(table);
        }
        throw undefined(code, info);
    }

    /** See {@link Abbreviation#indexesNames}. For a table of which nothing was read yet. */
    boolean indexAllNames() {
        Cursor cursor = cursors.at(section, unread);
        while (cursor.uleb() != 0) {
            if (!new Abbreviation(cursor, encoding).indexesNames()) {
                return false;
            }
        }
        return true;
    }

    private Abbreviation read(long code, Cursor info) {
        if (code < 0 || code >= positions.length || positions[(int) code] == 0) {
            passUntil(code, info);
        }
        Abbreviation abbreviation = new Abbreviation(cursors.at(section, positions[(int) code]), encoding);
        if (code >= byCode.length) {
            byCode = Arrays.copyOf(byCode, (int) code * 2 + 16);
        }
        byCode[(int) code] = abbreviation;
        return abbreviation;
    }

    private void passUntil(long wanted, Cursor info) {
        Cursor cursor = cursors.at(section, unread);
        for (int code = readCode(cursor); code != 0; code = readCode(cursor)) {
            if (code >= positions.length) {
                positions = Arrays.copyOf(positions, Math.max(code * 2, USUAL_CODES));
            }
            positions[code] = cursor.position();
            Abbreviation.skipDeclaration(cursor);
            unread = cursor.position();
            if (code == wanted) {
                return;
            }
        }
        throw undefined(wanted, info);
    }

    private static int readCode(Cursor table) {
        long code = table.uleb();
        if (code < 0 || code >= MAX_CODE) {
            throw table.error("an abbreviation code exceeds the limit of " + MAX_CODE);
        }
        return (int) code;
    }

    private static BadInputException undefined(long code, Cursor info) {
        return info.error("damaged: abbreviation " + code + " is not defined");
    }
}
