package dev.sledlens.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.text.Fault;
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
            /my work/b/app | no such file | no such file (b/app)
            /my work | no binary found; build one | no binary found; build one
            /my work2/app | is empty | the file is empty (/my work2/app)
            /my work/app: .debug_info, offset 0x1f | damaged | damaged (app: .debug_info, offset 0x1f)
            /my work/.sledlens.yaml:3 | unknown key | unknown key (.sledlens.yaml:3)
            /my work/a.debug | is not of /my work/a | the file is not of a (a.debug)
            /my work/app | lost; add sourceMap: {/my work/b: src} | lost; add sourceMap: {/my work/b: src} (app)
            '' | Loading failed, and so on: why | Loading failed, and so on: why
            """)
    void theCauseComesFirstAndPathsStartAtTheWorkspace(String place, String problem, String shown) {
        assertThat(wording.of(Fault.at(place, problem))).isEqualTo(shown);
    }

    @Test
    void withSeveralFoldersAPathStartsWithItsFolder() {
        assertThat(new ProblemText(List.of(Path.of("/w/one"), Path.of("/w/two")))
                        .of(Fault.at("/w/two/app", "no such file")))
                .isEqualTo("no such file (two/app)");
    }

    @Test
    void whatASourceMapWouldMendIsOneCause() {
        assertThat(ProblemText.causeOf(
                        Fault.at("/my work/app", "its sources were built under another path; add sourceMap: {.: net}")))
                .isEqualTo(ProblemText.causeOf(
                        Fault.at("/my work/db/util.c", "has no lenses, since x; add sourceMap: {.: db}")));
    }

    @Test
    void aCauseIsTheSameWhateverFilesItNames() {
        assertThat(ProblemText.causeOf(Fault.at("/my work/a", "its debug file a.debug was not found; add it")))
                .isEqualTo(ProblemText.causeOf(Fault.at("/my work/b", "its debug file b.dbg was not found; add it")))
                .isNotEqualTo(ProblemText.causeOf(Fault.at("/my work/a", "no debug information; add it")));
    }
}
