package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a crate with the commands of docs/rust.md. */
@Tag("toolchain")
class RustRecipeTest {
    @TempDir
    Path folder;

    private String recipe = "";

    @BeforeEach
    void writeCrate() throws IOException {
        Files.writeString(
                folder.resolve("Cargo.toml"), "[package]\nname = 'shop'\nversion = '1.0.0'\nedition = '2021'\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("src")).resolve("main.rs"),
                """
                use std::hint::black_box;
                struct Cart(u32);
                impl Cart {
                    /// Halves.
                    #[inline]
                    fn half(&self) -> u32 { black_box(self.0) / 2 }
                    pub fn third(&self) -> u32 { black_box(self.0) / 3 }
                }
                fn main() {
                    for n in 0..black_box(7) { black_box(Cart(n).half() + Cart(n).third()); }
                }
                """);
        recipe = Files.readString(TestData.REPOSITORY.resolve("docs/rust.md")).split("```(sh)?\n", -1)[1];
    }

    @Test
    void theActionAndTheRecipeEndInATrace() throws IOException {
        Shell.run(folder, recipe);
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("src/main.rs");
            assertThat(source.hover("third")).contains("`#[inline(never)]`").doesNotContain("xray_always");
            for (String function : List.of("third", "half")) {
                CodeAction fix = source.actions(function).get(0);
                assertThat(fix.getKind()).isEqualTo("quickfix");
                fix.getEdit().getChanges().get(source.uri).forEach(source::apply);
            }
            assertThat(source.text())
                    .contains(
                            "Halves.\n    #[inline(never)]\n    fn half", "}\n    #[inline(never)]\n    pub fn third");
            source.save();
        }
        Shell.run(
                folder,
                recipe + "XRAY_OPTIONS='patch_premain=true xray_mode=xray-basic'"
                        + " XRAY_BASIC_OPTIONS=func_duration_threshold_us=0 target/release/shop; mv xray-log.* log");
        assertThat(Call.in(folder, "list", "target/release/shop", "--trace", "log", "--name", "Cart", "--json")
                        .columns("calls"))
                .containsExactly("7", "7");
        assertThat(Call.in(folder, "check", "target/release/shop", "shop::Cart::*")
                        .quietOut())
                .startsWith("2 of 2");
        try (TestClient client = TestClient.start(folder)) {
            assertThat(client.symbols("third"))
                    .extracting(symbol -> symbol.getName())
                    .containsExactly("Cart::third");
        }
    }

    @Test
    void withoutTheLinkFlagsTheStatusNamesThem() {
        Shell.run(folder, recipe.replace("-C link-arg=-fxray-instrument", ""));
        assertThat(Call.in(folder, "status").out()).contains("no XRay runtime", "-C link-arg=-fxray-instrument");
    }
}
