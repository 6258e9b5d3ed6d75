package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.lsp4j.InitializeParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The spellings of a Windows file that editors send. */
class WindowsUrisTest {
    @ParameterizedTest
    @CsvSource({
        "file:///c%3A/My%20Shop/a.cpp,          /mnt/c/My Shop/a.cpp",
        "file:///C:/Shop/c++/a.cpp,             /mnt/c/Shop/c++/a.cpp",
        "file://C:/Shop/a.cpp,                  /mnt/c/Shop/a.cpp",
        "file:/D:/a.cpp,                        /mnt/d/a.cpp",
        "file://wsl$/Debian/home/a.cpp,         /home/a.cpp",
        "file:////wsl$/Debian/home/a.cpp,       /home/a.cpp",
        "file://wsl.localhost/Debian/home/a.cpp, /home/a.cpp"
    })
    void insideWsl(String uri, String path) {
        assertThat(Uris.toPath(uri)).isEqualTo(Path.of(path));
    }

    @ParameterizedTest
    @CsvSource({
        "file:///c%3A/Shop,                  /mnt/c/My Shop/a.cpp, file:///c%3A/My%20Shop/a.cpp",
        "file://C:/Shop,                     /mnt/c/a.cpp,         file://C:/a.cpp",
        "file:///C:/Shop,                    /mnt/d/a.cpp,         file:///d:/a.cpp",
        "file:///C:/Shop,                    /mnt/cdrom/a.cpp,     file://wsl.localhost/Debian/mnt/cdrom/a.cpp",
        "file://wsl%24/Ubuntu/home,          /usr/a.h,             file://wsl%24/Ubuntu/usr/a.h",
        "file:////wsl$/Ubuntu/mnt/c/Shop,    /mnt/c/a.cpp,         file:////wsl$/Ubuntu/mnt/c/a.cpp",
        "file:///mnt/c/Shop,                 /mnt/c/a.cpp,         file:///mnt/c/a.cpp",
        "file:///home/ann,                   /usr/a.h,             file:///usr/a.h"
    })
    void aPathGoesBackInTheFormThatTheClientUses(String sent, Path file, String expected) {
        UriSpelling uris = new UriSpelling("Debian");
        uris.learn(sent);

        assertThat(uris.of(file)).isEqualTo(expected);
        assertThat(Uris.toPath(expected)).isEqualTo(file);
    }

    @Test
    @SuppressWarnings("deprecation")
    void everyAnswerAndNotificationHasTheClientsForm(@TempDir Path folder) throws IOException {
        Project project = Project.calc(folder).settings("noSuchKey: 1");
        String root = "file://wsl.localhost/Ubuntu" + folder;
        InitializeParams params = TestClient.params();
        params.setRootUri(root);
        try (TestClient client = TestClient.inProcess().initialize(params)) {
            Tab calc = client.open(project.path("calc.cpp"), root + "/calc.cpp");
            client.command("sledlens.showText", "line\n".repeat(50));

            assertThat(client.symbols("#3").get(0).getLocation().getLeft().getUri())
                    .isEqualTo(calc.uri);
            assertThat(calc.details("int sum").toString()).contains(calc.uri).doesNotContain("file:///");
            eventually(() -> assertThat(client.inbox.diagnostics).containsOnlyKeys(root + "/.sledlens.yaml"));
            assertThat(client.inbox.shownDocuments)
                    .singleElement()
                    .asString()
                    .startsWith("file://wsl.localhost/Ubuntu/");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "///c:/Shop/a.cpp,          c:/Shop/a.cpp",
        "//C:/Shop/a.cpp,           C:/Shop/a.cpp",
        "//localhost/C:/a.cpp,      C:/a.cpp",
        "//server/share/a.cpp,      //server/share/a.cpp",
        "////server/share/a.cpp,    //server/share/a.cpp",
        "//wsl$/Debian/home/a.cpp,  //wsl$/Debian/home/a.cpp"
    })
    void onWindows(String afterScheme, String path) {
        assertThat(Uris.onThisSystem(afterScheme, true)).isEqualTo(path);
    }
}
