package dev.sledlens.editors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class JarAloneIT {
    @Test
    @Timeout(120)
    void aCopyOutsideTheCheckoutAnnotatesTheDemoWithNothingButJava(@TempDir Path folder) throws Exception {
        Path jar = Files.copy(Path.of("target/sledlens.jar"), folder.resolve("sledlens.jar"));
        Path project = TestData.copy("demo", folder.resolve("order book"));
        // A clone writes the binary before its sources.
        Files.setLastModifiedTime(project.resolve("demo"), FileTime.fromMillis(0));
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        ProcessBuilder builder = new ProcessBuilder(java.toString(), "-jar", jar.toString(), "show", "demo")
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().clear();

        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).isZero();
        // The IDs and counts are those of demo.yaml, from llvm-xray.
        assertThat(output)
                .containsPattern("XRay #2 · 1 entry · 1 exit · 0 tail\\R.*int match\\(")
                .containsPattern("XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument\\R.*void add\\(")
                .doesNotContain("stale");
    }
}
