package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code sites}, and the older commands on binaries without sleds. */
class SitesCommandTest {
    private static final Path BUILDS = TestData.path("mechanisms");

    @TempDir
    Path folder;

    @Test
    void aSiteOfAnOverriddenFunctionIsListedAndHasNoSymbol() {
        assertThat(Call.in(BUILDS, "sites", "vmlinux", "--json").columns("mechanism", "kind", "symbol", "name", "line"))
                .containsExactly(
                        "mcount\tfunction-enter\tfinish_switch.isra.0\tfinish_switch.isra.0\t12",
                        "mcount\tfunction-enter\tschedule\tschedule\t24",
                        "mcount\tfunction-enter\tarch_setup\tarch_setup\t1",
                        "mcount\tfunction-enter\tnull\tnull\tnull",
                        "tracepoint\tprobe\tschedule\ttask_switch\t25",
                        "tracepoint\tis-enabled\tschedule\ttask_switch\t26",
                        "tracepoint\tprobe\tschedule\ttask_load_tp\t28");
    }

    @Test
    void sledsAreListedAsLlvmListsThem() {
        List<String> expected = TestData.lines("demo/demo.yaml").stream()
                .filter(line -> line.contains("address:"))
                .map(line -> line.replaceFirst(".* address: 0x0*(\\w+),.* kind: ([a-z-]+),.*", "xray\t0x$1\t$2")
                        .toLowerCase(Locale.ROOT))
                .toList();

        assertThat(Call.in(TestData.path("demo"), "sites", "demo", "--json").columns("mechanism", "address", "kind"))
                .isNotEmpty()
                .filteredOn(row -> row.startsWith("xray"))
                .containsExactlyElementsOf(expected);
    }

    @Test
    void probesAreListedToo() {
        assertThat(Call.in(TestData.path("probes"), "sites", "store-gcc", "--json")
                        .columns("mechanism", "name", "line"))
                .contains("systemtap\tstore:put\t17");
    }

    @Test
    void aPlainBinaryHasNone() {
        Call call = Call.in(BUILDS, "sites", "jobs-plain");

        assertThat(call.out()).isEmpty();
        assertThat(call.errors()).contains("jobs-plain: has no sites; build with");
    }

    @Test
    void aFunctionThatBecomesACloneHasLostNothing() {
        Call call = Call.in(BUILDS, "diff", "jobs-unoptimized", "jobs-mcount", "--check");

        assertThat(call.out())
                .isEqualTo("lost        square  (jobs.c)\n0 functions gained mcount sites, 1 lost them\n");
        assertThat(call.status()).isOne();
    }

    @Test
    void eachMechanismIsComparedByItself() {
        assertThat(Call.in(BUILDS, "diff", "jobs-mcount", "jobs-both", "--json")
                        .columns("mechanism", "change", "oldId", "newId"))
                .hasSize(7)
                .containsOnly("patchable\tgained\tnull\tnull");
    }

    @Test
    void aCloneOrAnOverridingDefinitionSatisfiesACheck() {
        assertThat(Call.in(BUILDS, "check", "vmlinux", "finish_switch", "arch_setup")
                        .status())
                .isZero();
        assertThat(Call.in(BUILDS, "check", "vmlinux", "idle").out())
                .contains("idle has no site: probably marked notrace");
    }

    @Test
    void listNamesTheMechanismAndExtractNeedsSleds() {
        assertThat(Call.in(BUILDS, "list", "jobs-mcount", "--name", "scale").quietOut())
                .isEqualTo("mcount  scale.constprop.0  1 site  jobs.c:12\n");
        assertThat(Call.in(BUILDS, "extract", "jobs-mcount").errors()).contains("no sled table");
    }

    @Test
    void aTableThatEndsInsideAnEntryIsRefused() throws IOException {
        Call call = damaged(header -> header.putLong(32, header.getLong(32) - 3), table -> {});

        assertThat(call.errors())
                .contains("__patchable_function_entries", "damaged", "not a multiple")
                .hasLineCount(1);
        assertThat(call.status()).isOne();
    }

    @Test
    void anEntryThatLeadsToNoCodeIsReportedAndTheOthersStay() throws IOException {
        Call call = damaged(header -> {}, table -> table.putLong(0, 0xdead_0000L));

        assertThat(call.errors()).contains("an entry leads to 0xdead0000, where there is no code");
        assertThat(call.out()).hasLineCount(6);
    }

    /** Changes the section header of jobs-patchable's table, and the table. */
    private Call damaged(Consumer<ByteBuffer> header, Consumer<ByteBuffer> table) throws IOException {
        byte[] bytes = Files.readAllBytes(BUILDS.resolve("jobs-patchable"));
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int headers = (int) file.getLong(40);
        int names = (int) file.getLong(headers + 64 * file.getShort(62) + 24);
        for (int at = headers; at < headers + 64 * file.getShort(60); at += 64) {
            if (new String(bytes, ISO_8859_1).startsWith("__patchable", names + file.getInt(at))) {
                table.accept(file.slice((int) file.getLong(at + 24), Long.BYTES).order(ByteOrder.LITTLE_ENDIAN));
                header.accept(file.slice(at, 64).order(ByteOrder.LITTLE_ENDIAN));
            }
        }
        return Call.in(
                folder, "sites", Files.write(folder.resolve("jobs"), bytes).toString());
    }
}
