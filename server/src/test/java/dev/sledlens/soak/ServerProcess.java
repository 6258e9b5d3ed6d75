package dev.sledlens.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.cli.Main;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The server as a process of its own, run by the JDK in -Dsoak.java or else by that of the tests. */
final class ServerProcess implements AutoCloseable {
    static final Path JAVA_HOME = Path.of(System.getProperty("soak.java", System.getProperty("java.home")));

    final Process process;
    final ProtocolOutput output;
    final TestClient client;
    private final Path errors;

    ServerProcess(Path folder) throws IOException {
        errors = Files.createTempFile(folder, "stderr", ".txt");
        ProcessBuilder builder = new ProcessBuilder(
                JAVA_HOME.resolve("bin/java").toString(),
                "@" + TestData.REPOSITORY.resolve("server/jvm.options"),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "lsp");
        // The JVM reports these on standard error.
        builder.environment().keySet().removeIf(name -> name.matches("JAVA_TOOL_OPTIONS|.*_JAVA_OPTIONS"));
        process = builder.redirectError(errors.toFile()).start();
        output = new ProtocolOutput(process.getInputStream());
        client = TestClient.of(process, output);
    }

    void assertEndsCleanly(int status) throws IOException {
        assertThat(TestClient.answer(client.exitStatus)).isEqualTo(status);
        assertThat(Files.readString(errors)).as("standard error").isEmpty();
        assertThat(output.faults).as("standard output").isEmpty();
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly();
        TestClient.answer(client.exitStatus);
        client.close();
    }
}
