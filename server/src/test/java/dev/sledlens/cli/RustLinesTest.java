package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** rustc does not record the line of a function's name, and adds functions of its own. */
@Tag("toolchain")
class RustLinesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void build() throws IOException {
        Files.writeString(
                folder.resolve("a.rs"),
                """
                pub
                fn
                split() {}
                #[inline(never)]
                pub unsafe extern "C"
                fn foreign() {}
                macro_rules! define { ($visible:vis $name:ident) => {
                    $visible
                    fn $name() {}
                } }
                define!(pub get);
                struct Unused<T>(T);
                impl<T> Unused<T> { fn get(&self) {} }
                async fn later(
                    x: i32,
                ) -> i32 {
                    x
                }
                enum Number {
                    Small(u8),
                }
                fn main() {
                    Some(1).map(Number::Small);
                    split(); unsafe { foreign() }; get();
                    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
                    Box::pin(later(1)).as_mut().poll(&mut context);
                }
                """);
        Shell.run(folder, "RUSTC_BOOTSTRAP=1 rustc --edition 2024 -Awarnings -g -Zinstrument-xray=always a.rs -o app");
    }

    @Test
    void lensesStandOnTheNames() {
        String shown = Call.in(folder, "show", "app", "a.rs").quietOut();
        List<String> lines = shown.lines().toList();

        assertThat(shown).contains("XRay ×2").doesNotContain("stale");
        assertThat(IntStream.range(1, lines.size())
                        .filter(i -> lines.get(i - 1).contains("XRay"))
                        .mapToObj(i -> lines.get(i).replaceAll(".*│ *|\\(.*", "")))
                .containsExactly("split", "fn foreign", "fn $name", "async fn later", "Small", "fn main");
    }

    @Test
    void theStatusDoesNotAskForDebugInformation() {
        assertThat(Call.in(folder, "status").quietOut()).contains("app").doesNotContain("with -g");
    }
}
