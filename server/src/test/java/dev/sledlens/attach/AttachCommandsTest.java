package dev.sledlens.attach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttachCommandsTest {
    private static AttachTarget program(String path) {
        return new AttachTarget(Path.of(path), BinaryFile.Kind.EXECUTABLE);
    }

    @Test
    void everyToolGetsEverySymbol() {
        assertThat(AttachCommands.uftraceAndUprobes(List.of("f", "f.part.0"), program("/my app"), false))
                .containsExactly(
                        "uftrace --demangle=no -F '^(f|f\\.part\\.0)$' '/my app'",
                        "sudo bpftrace -e 'uprobe:\"/my app\":\"f\", uprobe:\"/my app\":\"f.part.0\" { printf(\"%s %d\\n\", comm, pid); }'",
                        "sudo perf probe --force --no-demangle -x '/my app' --add 'f=f' --add 'f_part_0=f.part.0'",
                        "gdb -ex 'break '\\''f'\\''' -ex 'break '\\''f.part.0'\\''' -ex run '/my app'");
    }

    @Test
    void aLibraryIsNotStartedAndAnObjectIsNotAttachedTo() {
        assertThat(AttachCommands.uftraceAndUprobes(
                        List.of("f"), new AttachTarget(Path.of("/a.so"), BinaryFile.Kind.LIBRARY), false))
                .hasSize(2)
                .allMatch(command -> command.startsWith("sudo "));
        assertThat(AttachCommands.uftraceAndUprobes(
                        List.of("f"), new AttachTarget(Path.of("/a.o"), BinaryFile.Kind.OBJECT), false))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"_Z1fi.isra.0", "_ZL1fi", "_ZN2dbL1fEi", "_ZN12_GLOBAL__N_11A4sizeEv", "_ZZ4mainENKUliE_clEi"})
    void perfIsNotOfferedWhereItWouldTakeAnotherFunctionOfTheSameName(String symbol) {
        assertThat(AttachCommands.uprobes(List.of(symbol), program("/app")))
                .hasSize(2)
                .noneMatch(command -> command.contains("perf"));
    }

    @Test
    void onlyBpftraceCanQuoteAnOddName() {
        assertThat(AttachCommands.uftraceAndUprobes(List.of("a\" { b' }"), program("/app"), false))
                .singleElement()
                .asString()
                .contains("uprobe:\"/app\":\"a\\\" { b'\\'' }\" {");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb", "a\033b", "a*", "a\\", "a[b]"})
    void aNameThatNoToolCanQuoteGetsNoCommand(String name) {
        assertThat(AttachCommands.uftraceAndUprobes(List.of("f", name), program("/app"), true))
                .isEmpty();
        assertThat(AttachCommands.kernelFunctions(List.of(name))).isEmpty();
        assertThat(AttachCommands.traceEvent(name)).isEmpty();
    }

    @Test
    void aPathThatWouldSteerATerminalGetsNoCommand() {
        assertThat(AttachCommands.uftraceAndUprobes(List.of("f"), program("/a\nb"), false))
                .isEmpty();
    }
}
