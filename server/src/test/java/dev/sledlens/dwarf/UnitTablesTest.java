package dev.sledlens.dwarf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Abbreviation tables and file lists that are written here, as DWARF 5 sections 7.5.3 and 6.2.4 lay them out. */
class UnitTablesTest {
    private static final int[] FORMS = {Form.DATA1, Form.IMPLICIT_CONST, Form.GNU_STRP_ALT, Form.REF4};
    private static final int FILES = 300;

    private final Random random = new Random(17);
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 64, 4096})
    void aDeclarationIsSkippedWholeWhereverTheWindowEnds(int window) {
        int[] counts = random.ints(500, 0, 12).toArray();
        int[] ends = new int[counts.length];
        for (int i = 0; i < counts.length; i++) {
            write(anyNumber(), random.nextInt(2));
            for (int attribute = 0; attribute < counts[i]; attribute++) {
                int form = FORMS[random.nextInt(FORMS.length)];
                write(anyNumber(), form);
                if (form == Form.IMPLICIT_CONST) {
                    write(anyNumber() - 1);
                }
            }
            write(0, 0);
            ends[i] = out.size();
        }
        Cursor cursor = new Cursor(ByteSource.of("table", out.toByteArray()), LITTLE_ENDIAN, window);
        for (int i = 0; i < counts.length; i++) {
            assertThat(Abbreviation.skipDeclaration(cursor)).isEqualTo(counts[i]);
            assertThat(cursor.position()).isEqualTo(ends[i]);
        }
    }

    @Test
    void filesAreFoundInAnyOrder() {
        PathList files = filesCountedAs(FILES);
        random.ints(1000, 0, FILES).forEach(index -> assertThat(files.get(index))
                .isEqualTo(new PathList.Entry(100L * index, index, PathList.NO_MD5)));
        assertThat(files.mapPaths(path -> (int) path / 100))
                .isEqualTo(IntStream.range(0, FILES).toArray());
    }

    @Test
    void aCountOfFilesThatCannotFitIsRefusedAtOnce() {
        assertThatThrownBy(() -> filesCountedAs(1_000_000))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("files run past its end");
    }

    /** One folder, and files whose path is a string's index. */
    private PathList filesCountedAs(int count) {
        // Length, version 5, address size, selector size, header length, and the six fields of a byte.
        write(0, 0, 0, 0, 5, 0, 8, 0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 1);
        write(1, 1, Form.STRING, 1, '/', 0);
        write(2, 1, Form.STRX, 2, Form.UDATA, count);
        IntStream.range(0, FILES).forEach(index -> write(100 * index, index));
        ByteBuffer table = ByteBuffer.wrap(out.toByteArray()).order(LITTLE_ENDIAN);
        table.putInt(0, out.size() - 4).putInt(8, out.size() - 12);
        Cursor cursor = new Cursor(ByteSource.of("lines", table.array()), LITTLE_ENDIAN, 64);
        LineHeader header = new LineHeader(cursor, 8);
        return PathList.filesAfter(PathList.folders(cursor, header), header);
    }

    /** Above 0, and of one to three bytes. */
    private int anyNumber() {
        return 1 + random.nextInt(1 << (2 + random.nextInt(15)));
    }

    private void write(int... numbers) {
        for (int number : numbers) {
            for (; number >= 0x80; number >>>= 7) {
                out.write(number | 0x80);
            }
            out.write(number);
        }
    }
}
