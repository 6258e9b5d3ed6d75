package dev.sledlens.probes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.ProbeSite.Flavor;
import dev.sledlens.testing.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttachCommandTest {
    private static final Path APP = Path.of("/srv/app");

    @Test
    void namesTheProbeInItsTracersLanguage() {
        assertThat(AttachCommand.of(site(Flavor.DTRACE, "node", "gc-start"), APP))
                .isEqualTo("sudo dtrace -Z -n 'node[0-9]*:::gc-start'");
        assertThat(AttachCommand.of(site(Flavor.SYSTEMTAP, "python", "gc__start"), APP))
                .isEqualTo(
                        "sudo bpftrace -e 'usdt:\"/srv/app\":\"python\":\"gc__start\" { printf(\"%s %d\\n\", comm, pid); }'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a'b", "a\"b", "a{b}", "a b", "a\nb", "a:b", "*", "$a", "a`b"})
    void aNameThatTheTracerWouldInterpretGetsNoCommand(String name) {
        for (Flavor flavor : Flavor.values()) {
            assertThat(AttachCommand.of(site(flavor, name, "x"), APP)).isNull();
            assertThat(AttachCommand.of(site(flavor, "x", name), APP)).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/a\"b", "/a\\b", "/a*", "/a\nb", "/a\033b"})
    void aPathThatBpftraceWouldInterpretGetsNoCommand(String path) {
        assertThat(AttachCommand.of(site(Flavor.SYSTEMTAP, "x", "y"), Path.of(path)))
                .isNull();
    }

    @Test
    @Tag("toolchain")
    void theShellPassesAnOddPathOnUnchanged(@TempDir Path folder) {
        String path = "/Bob's build/$HOME `echo x`; (1)/app";
        String command = AttachCommand.of(site(Flavor.SYSTEMTAP, "x", "y"), Path.of(path));

        assertThat(Shell.run(folder, "sudo() { printf '%s\\n' \"$@\"; }\n" + command)
                        .lines())
                .hasSize(3)
                .last()
                .asString()
                .startsWith("usdt:\"" + path + "\":");
    }

    private static ProbeSite site(Flavor flavor, String provider, String name) {
        return new ProbeSite(provider, name, ProbeSite.Kind.PROBE, flavor, 0x1000, null, List.of(), 0);
    }
}
