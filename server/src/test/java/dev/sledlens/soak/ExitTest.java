package dev.sledlens.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.lsp4j.InitializeParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No server process outlives its editor. SoakTest ends with a proper shutdown. */
class ExitTest {
    @TempDir
    Path folder;

    @Test
    void itExitsWhenItsInputIsClosed() throws IOException {
        try (ServerProcess server = serving()) {
            server.client.hangUp();
            server.assertEndsCleanly(1);
        }
    }

    @Test
    void itExitsWhenToldToWithoutAShutdown() throws IOException {
        try (ServerProcess server = serving()) {
            server.client.server.exit();
            server.assertEndsCleanly(1);
        }
    }

    @Test
    void itExitsWhenTheEditorDiesEvenInTheHandshakeAndWithItsInputLeftOpen() throws IOException {
        try (ServerProcess editor = new ServerProcess(folder);
                ServerProcess server = new ServerProcess(folder)) {
            InitializeParams params = TestClient.params(folder);
            params.setProcessId((int) editor.process.pid());
            TestClient.answer(server.client.server.initialize(params));
            assertThat(server.process.isAlive()).isTrue();
            editor.process.destroyForcibly();
            server.assertEndsCleanly(1);
        }
    }

    private ServerProcess serving() throws IOException {
        Project.calc(folder);
        ServerProcess server = new ServerProcess(folder);
        server.client.initialize(TestClient.params(folder));
        server.client.open("calc.cpp").lenses();
        return server;
    }
}
