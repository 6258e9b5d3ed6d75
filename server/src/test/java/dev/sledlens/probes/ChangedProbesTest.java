package dev.sledlens.probes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.testing.TestData;
import dev.sledlens.text.Fault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs whose probe sections were changed after linking, by damage or by a tool. */
class ChangedProbesTest {
    private static final String DOF = "\177DOF";
    private static final String NOTE = "\10\0\0\0.\0\0\0\3\0\0\0stapsdt";
    private static final int NOTE_ADDRESS = 20;
    private static final int[] DAMAGE = {0, 1, 4, 0x40, 0x80, 0xff};

    private ByteBuffer file = ByteBuffer.allocate(0);

    @ParameterizedTest
    @ValueSource(strings = {"shop-macos-x86_64", "shop-illumos-pie", "shop-freebsd"})
    void noDamagedByteOfOneDofCostsTheOther(String program) throws IOException {
        List<Integer> starts = load(program, DOF);
        List<String> second = rowsOf(program, "warehouse_out");

        assertSurvive(second, starts.get(0), starts.get(1));
    }

    @Test
    void noDamagedByteOfOneNoteCostsTheOthers() throws IOException {
        List<Integer> starts = load("store-gcc", NOTE);
        List<String> rows = SiteTable.rows(read());

        assertThat(rows).hasSameSizeAs(starts);
        for (int note = 0; note + 1 < starts.size(); note++) {
            String damaged = rows.get(note);
            assertSurvive(
                    rows.stream().filter(row -> !row.equals(damaged)).toList(), starts.get(note), starts.get(note + 1));
        }
    }

    @Test
    void aDamagedProviderCostsNoOtherInItsDof() throws IOException {
        int start = load("shop-illumos", DOF).get(0);
        // Table 1 holds the first provider's probes. This is its size.
        file.putLong(start + 64 + 32 + 24, -1);

        assertThat(SiteTable.rows(read())).containsExactlyInAnyOrderElementsOf(rowsOf("shop-illumos", "warehouse_out"));
        assertThat(read().problems())
                .map(Fault::text)
                .containsExactly("app: .SUNW_dof, offset 0x60: damaged: DOF table 1 has a wrong offset or size");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shop-macos-arm64", "shop-freebsd"})
    void aLostHeaderIsReported(String program) throws IOException {
        int start = load(program, DOF).get(1);
        file.put(start, (byte) 1);

        assertThat(SiteTable.rows(read())).containsExactlyInAnyOrderElementsOf(rowsOf(program, "warehouse_in"));
        assertThat(read().problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .matches("app: .*(__dof_warehouse0|SUNW_dof), offset 0x\\w+: damaged: no DOF header starts here");
    }

    @Test
    void aDamagedNoteIsReported() throws IOException {
        int start = load("store-gcc", NOTE).get(0);
        file.putInt(start + 4, 1000);

        assertThat(read().problems())
                .map(Fault::text)
                .containsExactly("app: .note.stapsdt, offset 0x0: damaged: a probe note's strings do not fit its size");
    }

    @Test
    void notesFollowTheirBaseSectionWhenAToolHasMovedIt() throws IOException {
        for (int note : load("store-gcc", NOTE)) {
            for (int field = note + NOTE_ADDRESS; field < note + NOTE_ADDRESS + 24; field += 8) {
                file.putLong(field, file.getLong(field) + 0x40000);
            }
        }

        assertThat(SiteTable.rows(read())).containsExactlyInAnyOrderElementsOf(SiteTable.expected("store-gcc"));
    }

    @Test
    void aDroppedProbeWhoseOffsetFallsInOtherCodeIsLeftOut() throws IOException {
        List<Integer> notes = load("store-clang", NOTE);
        long inCode = read().sites().get(0).address() + 1;
        int dropped = notes.stream()
                .filter(note -> file.getLong(note + NOTE_ADDRESS) < 0x100)
                .findFirst()
                .orElseThrow();
        file.putLong(dropped + NOTE_ADDRESS, inCode);

        assertThat(SiteTable.rows(read())).containsExactlyInAnyOrderElementsOf(SiteTable.expected("store-clang"));
    }

    private void assertSurvive(List<String> rows, int from, int to) {
        assertThat(rows).isNotEmpty();
        for (int offset = from; offset < to; offset++) {
            byte original = file.get(offset);
            for (int damage : DAMAGE) {
                file.put(offset, (byte) damage);
                assertThat(SiteTable.rows(read()))
                        .as("%#x at byte %d", damage, offset - from)
                        .containsAll(rows);
            }
            file.put(offset, original);
        }
    }

    /** Returns each offset at which the pattern stands in the program. */
    private List<Integer> load(String program, String pattern) throws IOException {
        file = ByteBuffer.wrap(Files.readAllBytes(TestData.path("probes/" + program)))
                .order(ByteOrder.LITTLE_ENDIAN);
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(new String(file.array(), ISO_8859_1))
                .results()
                .map(MatchResult::start)
                .toList();
    }

    private Probes read() {
        return Probes.read(BinaryFiles.open(ByteSource.of("app", file.array())));
    }

    private static List<String> rowsOf(String program, String provider) {
        return SiteTable.expected(program).stream()
                .filter(row -> row.startsWith(provider))
                .toList();
    }
}
