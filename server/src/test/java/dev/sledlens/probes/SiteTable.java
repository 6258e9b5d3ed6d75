package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.testing.TestData;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Sites as rows of the tables in testdata/probes. */
final class SiteTable {
    /** All but the file and the line, which a probe section does not hold. */
    static final int COLUMNS = 7;

    private SiteTable() {}

    static Probes read(Path binary) {
        return Probes.read(BinaryFiles.open(FileSet.borrow(binary)));
    }

    static List<String> expected(String program) {
        return firstColumns(TestData.lines("probes/" + program + ".tsv"), COLUMNS);
    }

    static List<String> rows(Probes probes) {
        return probes.sites().stream().map(SiteTable::row).toList();
    }

    static List<String> firstColumns(List<String> rows, int count) {
        return rows.stream()
                .map(row -> String.join("\t", List.of(row.split("\t", -1)).subList(0, count)))
                .toList();
    }

    private static String row(ProbeSite site) {
        return String.join(
                "\t",
                site.provider(),
                site.name(),
                Objects.requireNonNullElse(site.function(), ""),
                site.kind().jsonName(),
                "0x" + Long.toHexString(site.address()),
                String.join(site.flavor() == ProbeSite.Flavor.DTRACE ? ", " : " ", site.arguments()),
                "0x" + Long.toHexString(site.semaphore()));
    }
}
