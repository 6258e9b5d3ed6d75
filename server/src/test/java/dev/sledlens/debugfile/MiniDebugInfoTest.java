package dev.sledlens.debugfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.testing.Shell;
import dev.sledlens.text.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("toolchain")
class MiniDebugInfoTest extends Tree {
    private DebugFiles embed(String makeMini) throws IOException {
        Files.writeString(
                root.resolve("a.c"), "static int inner(void) { return 1; }\nint outer(void) { return inner(); }\n");
        Shell.run(
                root,
                """
                clang -g -shared -nostdlib a.c -o full
                objcopy --only-keep-debug full debug
                %s
                strip full -o app
                objcopy --add-section .gnu_debugdata=mini.xz app
                """
                        .formatted(makeMini));
        return find("app");
    }

    @Test
    void itsSymbolsJoinTheDynamicOnes() throws IOException {
        SymbolTable symbols = embed("objcopy -S --keep-symbol=inner debug mini; xz mini")
                .symbolFile()
                .symbols();
        assertThat(IntStream.range(0, symbols.count()).mapToObj(symbols.names()::text))
                .containsExactlyInAnyOrder("inner", "outer");
    }

    @Test
    void itsDebugInformationIsUsed() throws IOException {
        DebugFiles found = embed("xz -c debug >mini.xz");
        assertThat(names(found)).containsExactly("app: .gnu_debugdata");
        assertThat(found.symbolFile().symbols().count()).isEqualTo(2);
    }

    @Test
    void damageIsAProblem() throws IOException {
        assertThat(embed("xz -c debug >whole; head -c 200 whole >mini.xz").problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .endsWith("app: .gnu_debugdata: damaged: cannot be decompressed as xz");
    }
}
