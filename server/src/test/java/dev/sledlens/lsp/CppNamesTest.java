package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    void aTemplatesMethodIsFoundWithoutTheArguments() {
        assertThat(client.symbols("Stack::push"))
                .extracting(WorkspaceSymbol::getName)
                .containsExactly("Stack<int>::push(int)");
    }
}
