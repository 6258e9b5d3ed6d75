package dev.sledlens.intellij;

import static org.assertj.core.api.Assertions.assertThat;

import com.jetbrains.plugin.structure.base.plugin.PluginCreationSuccess;
import com.jetbrains.plugin.structure.intellij.plugin.IdePluginManager;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginZipIT {
    @Test
    void passesJetBrainsStructureValidator(@TempDir Path scratch) {
        var result = IdePluginManager.createManager(scratch).createPlugin(InstalledPlugin.ZIP);

        assertThat(result).isInstanceOfSatisfying(PluginCreationSuccess.class, success -> {
            assertThat((List<?>) success.getWarnings()).isEmpty();
            assertThat((List<?>) success.getUnacceptableWarnings()).isEmpty();
            assertThat(success.getPlugin().getPluginVersion()).matches("\\d+\\.\\d+\\.\\d+.*");
        });
    }

    @Test
    void holdsThePluginAloneInLibAndTheServerBesideIt() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(InstalledPlugin.ZIP)) {
            assertThat(InstalledPlugin.files(zip.getPath("/")))
                    .containsExactlyInAnyOrder(
                            InstalledPlugin.JAR,
                            "sledlens/server/sledlens.jar",
                            "sledlens/server/jvm.options",
                            "sledlens/LICENSE");
        }
    }

    @Test
    void packagesNoCompileOnlyClassAndNoLsp4j() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(InstalledPlugin.ZIP);
                FileSystem jar = FileSystems.newFileSystem(zip.getPath(InstalledPlugin.JAR))) {
            assertThat(InstalledPlugin.files(jar.getPath("/")))
                    .filteredOn(file -> !file.startsWith("META-INF/"))
                    .isNotEmpty()
                    .allMatch(file -> file.startsWith("dev/sledlens/intellij/"));
        }
    }
}
