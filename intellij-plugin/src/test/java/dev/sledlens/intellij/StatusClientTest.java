package dev.sledlens.intellij;

import static org.assertj.core.api.Assertions.assertThat;

import com.redhat.devtools.lsp4ij.ServerStatus;
import dev.sledlens.intellij.Protocol.Binary;
import dev.sledlens.intellij.Protocol.Report;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatusClientTest {
    @Test
    void theWidgetShowsTheStatusUntilTheServerStops() {
        TestProject project = new TestProject(true);
        StatusClient client = new StatusClient(project);
        StatusWidget widget = new StatusWidget(project);
        List<Binary> binaries = List.of(new Binary("/work/app", true, 3, 0));

        client.status(new Report("ready", "app", "", true, binaries, null, null, null));
        client.handleServerStatusChanged(ServerStatus.started);
        assertThat(widget.getText()).isEqualTo("Sledlens: app");

        client.handleServerStatusChanged(ServerStatus.stopping);
        assertThat(widget.getText()).isEmpty();
    }
}
