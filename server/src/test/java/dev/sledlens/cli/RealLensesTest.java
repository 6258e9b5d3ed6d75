package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Lenses on googletest's headers. */
@Tag("toolchain")
class RealLensesTest {
    private final Path real = Shell.realProgram();
    private final Path headers = real.resolveSibling("src/c000/googletest/include/gtest");

    @Test
    void hundredsOfInstancesShareOneLens() {
        String count = Shell.run(
                        headers,
                        "llvm-xray extract -s '" + real
                                + "' | grep -c 'function-enter.*TestFactoryImpl<.*>::CreateTest'")
                .strip();
        assertThat(show("internal/gtest-internal.h"))
                .containsPattern("XRay ×N · N entry · N exit · 0 tail\n.*Test\\* CreateTest".replace("N", count));
    }

    @Test
    void aHeaderOfAccessorsShowsOnlyThoseWithSleds() {
        assertThat(show("gtest-test-part.h"))
                .contains("bool passed() const", "XRay #")
                .doesNotContain("no sleds");
    }

    private String show(String header) {
        return Call.in(headers, "show", real.toString(), header).quietOut();
    }
}
