package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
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
