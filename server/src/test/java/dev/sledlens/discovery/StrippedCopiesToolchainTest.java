package dev.sledlens.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("toolchain")
class StrippedCopiesToolchainTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            sha1 | strip build/app -o install/app               | build/app
            none | strip build/app -o install/app               | build/app
            none | strip --strip-debug build/app -o install/app | build/app
            sha1 | cp build/app install/app                     | install/app
            sha1 | make_app -O2 -s -o install/app               | install/app
            none | make_app -O2 -s -o install/app               | install/app
            """)
    void aStrippedCopyGivesWayToItsOriginalUnlessPicked(String id, String install, String used, @TempDir Path folder)
            throws IOException {
        Shell.run(
                folder,
                """
                mkdir build install
                echo 'int main(int n, char **v) { return n * 3; }' > app.c
                make_app() { clang -fxray-instrument -fxray-instruction-threshold=1 -Wl,--build-id=%s app.c "$@"; }
                make_app -g -o build/app
                %s
                touch -d '1 minute ago' build/app
                """
                        .formatted(id, install));
        Path installed = folder.resolve("install/app");
        List<Path> both = List.of(folder.resolve("build/app"), installed);

        assertThat(BuildChoice.choose(both, Set.of())).containsExactly(folder.resolve(used));
        assertThat(BuildChoice.choose(both, Set.of(installed))).containsExactly(installed);
    }
}
