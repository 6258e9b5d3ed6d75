package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestData;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProbesCommandTest {
    private static final Path PROBES = TestData.path("probes");

    @ParameterizedTest
    @ValueSource(strings = {"shop-macos-arm64", "shop-macos-x86_64", "shop-illumos", "shop-freebsd-powerpc"})
    void dtraceSitesHaveTheirFunctionsArgumentsAndLines(String binary) {
        assertThat(Call.in(PROBES, "probes", binary, "--json")
                        .columns("provider", "name", "function", "kind", "address", "arguments", "file", "line"))
                .containsExactlyInAnyOrderElementsOf(expected(binary, 0, 1, 2, 3, 4, 5, 7, 8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"store-gcc", "store-clang", "store-s390x"})
    void systemTapSitesHaveTheirSemaphoresAndLines(String binary) {
        assertThat(Call.in(PROBES, "probes", binary, "--json")
                        .columns("provider", "name", "kind", "address", "semaphore", "file", "line"))
                .containsExactlyInAnyOrderElementsOf(expected(binary, 0, 1, 3, 4, 6, 7, 8));
    }

    @Test
    void aSiteIsOneLine() {
        assertThat(Call.in(PROBES, "probes", "store-gcc").quietOut().lines())
                .contains("store:put  probe  0x2bc  put  store.c:17");
    }

    @Test
    void aBinaryWithoutProbesIsNoError() {
        Call call = Call.in(TestData.path("workspace"), "probes", "calc", "--json");

        assertThat(call.json()).isEmpty();
        assertThat(call.errors()).contains("calc: has no DTrace or SystemTap probes");
    }

    private static List<String> expected(String binary, int... columns) {
        return TestData.lines("probes/" + binary + ".tsv").stream()
                .map(row -> row.split("\t"))
                .map(row ->
                        Arrays.stream(columns).mapToObj(column -> row[column]).collect(Collectors.joining("\t")))
                .toList();
    }
}
