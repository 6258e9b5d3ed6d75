package dev.sledlens.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemTextTest {
    private final ProblemText wording = new ProblemText(List.of(Path.of("/my work")));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            /my work/b/app: no such file                     | no such file (b/app)
            /my work: no binary found; build one             | no binary found; build one
            /my work2/app: is empty                          | the file is empty (/my work2/app)
            /my work/app: .debug_info, offset 0x1f: damaged  | damaged (app: .debug_info, offset 0x1f)
            /my work/.sledlens.yaml:3: unknown key           | unknown key (.sledlens.yaml:3)
            /my work/a.debug: is not of /my work/a           | the file is not of a (a.debug)
            /my work/app: add sourceMap: {/my work/b: src}   | add sourceMap: {/my work/b: src} (app)
            Loading failed, and so on: why                   | Loading failed, and so on: why
            """)
    void theCauseComesFirstAndPathsStartAtTheWorkspace(String problem, String shown) {
        assertThat(wording.of(problem)).isEqualTo(shown);
    }

    @Test
    void withSeveralFoldersAPathStartsWithItsFolder() {
        assertThat(new ProblemText(List.of(Path.of("/w/one"), Path.of("/w/two"))).of("/w/two/app: no such file"))
                .isEqualTo("no such file (two/app)");
    }

    @Test
    void whatASourceMapWouldMendIsOneCause() {
        assertThat(wording.causeOf("/my work/app: its sources were built under another path; add sourceMap: {.: net}"))
                .isEqualTo(wording.causeOf("/my work/db/util.c: has no lenses, since x; add sourceMap: {.: db}"));
    }

    @Test
    void aCauseIsTheSameWhateverFilesItNames() {
        assertThat(wording.causeOf("/my work/a: its debug file a.debug was not found; add it"))
                .isEqualTo(wording.causeOf("/my work/b: its debug file b.dbg was not found; add it"))
                .isNotEqualTo(wording.causeOf("/my work/a: no debug information; add it"));
    }
}
