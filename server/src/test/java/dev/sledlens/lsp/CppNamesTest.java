package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Functions whose compiled names are far from what the user wrote. */
@Tag("toolchain")
class CppNamesTest {
    private static final String SOURCE =
            """
            template <class T> struct Box { T value; };
            template <class T> struct Stack {
              int push(T item) { return item; }
              template <class U>
              operator Box<U>() const { return {}; }
            };
            struct [[gnu::abi_tag("v2")]] Text {};
            struct Page { Text title(int); Text title(char); };
            Text Page::title(int) { return {}; }
            Text Page::title(char) { return {}; }
            template <int N> int many() { if constexpr (N > 1) return many<N - 1>(); return 0; }
            int sixty = many<60>();
            int main() {
              auto outer = [](auto copy) {
                return [copy] { return copy; }();
              };
              Stack<int> stack;
              Box<long> box = stack;
              return stack.push(outer(1));
            }
            """;

    private TestClient client;
    private Tab tab;

    @BeforeEach
    void build(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.cpp"), SOURCE);
        Shell.run(folder, "clang++ -g -fxray-instrument -fxray-instruction-threshold=1 a.cpp -o app");
        client = TestClient.start(folder);
        tab = client.open("a.cpp");
    }

    @AfterEach
    void close() throws IOException {
        client.close();
    }

    @Test
    void anOperatorWhoseSymbolDoesNotDemangleHasAHoverAndActions() {
        assertThat(tab.hover("operator Box")).contains("StackIiEcv3Box");
        assertThat(tab.hover("[copy]")).contains("_ZZZ4main");
        assertThat(tab.actions("[copy]"))
                .extracting(CodeAction::getTitle)
                .contains("Never instrument operator() with XRay");
    }

    @Test
    void aNameIsFoundWithoutItsAbiTag() {
        assertThat(client.symbols("Page::title(int)"))
                .extracting(WorkspaceSymbol::getName)
                .containsExactly("Page::title[abi:v2](int)");
    }

    @Test
    void theLastResultSaysIfMoreMatch() {
        List<String> containers = client.symbols("many").stream()
                .map(WorkspaceSymbol::getContainerName)
                .toList();

        assertThat(containers).hasSize(50).last().asString().endsWith("more than 50 match; type more of the name");
        assertThat(client.symbols("many<1")).hasSize(11).noneMatch(found -> found.getContainerName()
                .contains("more"));
    }

    @Test
    void aTemplatesMethodIsFoundWithoutTheArguments() {
        assertThat(client.symbols("Stack::push"))
                .extracting(WorkspaceSymbol::getName)
                .containsExactly("Stack<int>::push(int)");
    }
}
