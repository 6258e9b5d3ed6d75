package dev.sledlens.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A binary that is too large to be copied changes before its debug information is read. */
class OverwrittenTest {
    private Builds builds;
    private TestClient client;
    private Tab tab;

    @BeforeEach
    void load(@TempDir Path folder) throws IOException {
        Project project = new Project(folder).add("edits/ledger.cpp").settings("binaries: ledger");
        builds = new Builds(project.path("ledger"), Builds.LARGE);
        builds.relink("first");
        client = project.edit();
        client.status();
        tab = client.open("ledger.cpp");
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    @Test
    void theNextRequestIsAnsweredFromTheNewBuild() throws IOException {
        builds.overwrite("second");
        assertThat(tab.hover("main")).contains("XRay #5");
    }

    /** A client answers each refresh with requests, so this would never end. */
    @Test
    void requestsAboutARuinedBinaryCauseNoFurtherRefreshes() throws IOException {
        builds.truncate(100);
        client.reextract();
        int refreshes = client.inbox.lensRefreshes.get();
        assertThat(tab.hover("main")).isNull();
        assertThat(client.inbox.lensRefreshes).hasValue(refreshes);

        builds.overwrite("first");
        assertThat(tab.hover("main")).contains("XRay #4");
    }
}
