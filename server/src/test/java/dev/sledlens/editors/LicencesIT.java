package dev.sledlens.editors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Every package holds the jar, and so the licences that are in it. */
class LicencesIT {
    private static final String INDEX = "META-INF/licenses/README.txt";

    @Test
    void theJarHoldsALicenceForEachLibraryInIt() throws IOException {
        try (ZipFile jar = new ZipFile("target/sledlens.jar")) {
            Map<String, List<String>> index = licenceFilesByLibrary(jar);
            List<String> bundled = librariesIn(jar);

            assertThat(bundled).contains("zstd-jni", "d3-selection");
            assertThat(index.keySet()).as(INDEX).containsAll(bundled);
            for (String library : bundled) {
                assertThat(text(jar, index.get(library).get(0))).as(library).containsIgnoringCase("warranties");
                for (String file : index.get(library)) {
                    assertThat(text(jar, file)).as(file).isNotBlank();
                }
            }
        }
    }

    /** The table is the index's second paragraph. */
    private static Map<String, List<String>> licenceFilesByLibrary(ZipFile jar) throws IOException {
        Map<String, List<String>> files = new HashMap<>();
        text(jar, INDEX).split("\\R\\R", -1)[1].lines().forEach(row -> {
            List<String> words = List.of(row.split(" +", -1));
            files.put(words.get(0), words.subList(1, words.size()));
        });
        return files;
    }

    /** The artifacts on the tests' class path of which the jar has code. Maven stores one as ARTIFACT/VERSION/FILE. */
    private static List<String> librariesIn(ZipFile jar) throws IOException {
        List<String> libraries = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                try (ZipFile library = new ZipFile(entry)) {
                    if (library.stream()
                            .map(ZipEntry::getName)
                            .anyMatch(name -> name.matches(".*\\.(class|js)") && jar.getEntry(name) != null)) {
                        libraries.add(Path.of(entry)
                                .getParent()
                                .getParent()
                                .getFileName()
                                .toString());
                    }
                }
            }
        }
        return libraries;
    }

    private static String text(ZipFile jar, String name) throws IOException {
        ZipEntry entry = jar.getEntry(name);
        assertThat(entry).as(name).isNotNull();
        return new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
    }
}
