package dev.sledlens.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathPatternTest {
    private Path root;

    @BeforeEach
    void writeTree(@TempDir Path temporary) throws IOException {
        root = temporary.resolve("my [old] café {1,2}");
        for (String name : "b/app b/liba.so b/libb.so b/.libs/libh.so b/x/y/libc.so v[1]/app v1/app".split(" ", -1)) {
            Files.createDirectories(root.resolve(name).getParent());
            Files.createFile(root.resolve(name));
        }
        Files.createSymbolicLink(root.resolve("b/x/loop"), Path.of(".."));
        Files.createSymbolicLink(root.resolve("b/self.so"), Path.of("self.so"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            b/app                     | b/app
            ./b//x/../app             | b/app
            b\\app                    | b/app
            b/absent                  | ''
            b                         | ''
            b/*                       | b/app b/liba.so b/libb.so
            b\\lib?.so                | b/liba.so b/libb.so
            b/lib[!a].so              | b/libb.so
            b/{app,liba.so}           | b/app b/liba.so
            {b,v1}/app                | b/app v1/app
            b/**/*.so                 | b/liba.so b/libb.so b/x/y/libc.so
            **.so                     | b/liba.so b/libb.so b/x/y/libc.so
            b/x/y/**                  | b/x/y/libc.so
            b/.libs/*.so              | b/.libs/libh.so
            v[1]/app                  | v[1]/app
            v[1]/*                    | v[1]/app
            v[0-9]/app                | v1/app
            ${workspaceFolder}/b/ap*  | b/app
            """)
    void findsRegularFiles(String pattern, String expected) {
        assertThat(String.join(" ", names(PathPattern.of(root, pattern).matches())))
                .isEqualTo(expected);
    }

    @Test
    void anAbsoluteGlobMayStartInAFolderWithWildcardsInItsName() {
        assertThat(names(PathPattern.of(root, root + "/b/a*").matches())).containsExactly("b/app");
    }

    @Test
    void theBaseIsTheFileOrWhereTheGlobStarts() {
        assertThat(PathPattern.of(root, "b/absent").base()).isEqualTo(root.resolve("b/absent"));
        assertThat(PathPattern.of(root, "b/x*/lib*").base()).isEqualTo(root.resolve("b"));
        assertThat(PathPattern.of(root, "v[1]/app").base()).isEqualTo(root.resolve("v[1]/app"));
    }

    @Test
    void aSearchSaysWhenItStopsAtItsBound() {
        assertThat(GlobWalk.run(root, "**/*.so", 5, new SearchedFolders()).complete())
                .isFalse();
        assertThat(PathPattern.of(root, "**/*.so").search().complete()).isTrue();
    }

    @Test
    void pollingSearchesAgainOnlyAfterAFolderChanges() throws IOException {
        Files.createSymbolicLink(root.resolve("b/later"), Path.of("../v1/later"));
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path folder : paths.filter(Files::isDirectory).toList()) {
                Files.setLastModifiedTime(folder, FileTime.fromMillis(0));
            }
        }
        PathPattern deep = PathPattern.of(root, "b/x/**/libd*");
        PathPattern linked = PathPattern.of(root, "b/later/*");
        assertThat(deep.poll()).isSameAs(deep.poll());
        assertThat(linked.poll()).isSameAs(linked.poll());

        Files.createFile(Files.createDirectory(root.resolve("v1/later")).resolve("app"));
        assertThat(names(linked.poll().files())).containsExactly("b/later/app");
        Files.createFile(root.resolve("b/x/y/libd.so"));
        assertThat(names(deep.poll().files())).containsExactly("b/x/y/libd.so");
    }

    @Test
    void namesMatchAsTheJdksGlobsDo() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            String glob = randomText(random, List.of("a", "b", "*", "?", "[ab]", "[!a]", "[b-c]"));
            String name = randomText(random, List.of("a", "b", "c"));

            assertThat(Glob.matches(glob, name))
                    .as("%s on %s", glob, name)
                    .isEqualTo(FileSystems.getDefault()
                            .getPathMatcher("glob:" + glob)
                            .matches(Path.of(name)));
        }
    }

    @Test
    void manyStarsDoNotBacktrackWithoutEnd() {
        assertThat(Glob.matches("*a".repeat(100) + "b", "a".repeat(255))).isFalse();
    }

    private static String randomText(Random random, List<String> parts) {
        return String.join(
                "",
                random.ints(1 + random.nextInt(5), 0, parts.size())
                        .mapToObj(parts::get)
                        .toList());
    }

    private List<String> names(List<Path> files) {
        return files.stream().map(file -> root.relativize(file).toString()).toList();
    }
}
