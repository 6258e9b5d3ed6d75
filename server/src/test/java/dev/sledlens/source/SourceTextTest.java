package dev.sledlens.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTextTest {
    @Test
    void linesEndAsInTheProtocol() {
        SourceText text = SourceText.of("\uFEFFa\r\nb\rc\n\r\n");
        assertThat(IntStream.range(0, text.lineCount()).mapToObj(text::line)).containsExactly("a", "b", "c", "", "");
        assertThat(text.line(-1) + text.line(9)).isEmpty();
    }

    @Test
    void editsCountUtf16UnitsAndStopAtTheEnds() {
        SourceText text = SourceText.of("😀ab\r\ncd");
        assertThat(text.edit(0, 2, 0, 3, "X").text()).isEqualTo("😀Xb\r\ncd");
        assertThat(text.edit(0, 99, 1, 1, "").text()).isEqualTo("😀abd");
        assertThat(text.edit(7, 0, 8, 0, "!").text()).isEqualTo("😀ab\r\ncd!");
    }

    @Test
    void lineEndsMakeNoDifference() {
        assertThat(SourceText.of("a\r\nb\r\n").sameLines(SourceText.of("a\nb\n")))
                .isTrue();
        assertThat(SourceText.of("a\nb").sameLines(SourceText.of("a\nc"))).isFalse();
    }

    /** The checksums are md5sum's. */
    @Test
    void aChecksumHoldsAcrossLineEndsAndByteOrderMarks() {
        byte[] withLf = HexFormat.of().parseHex("2b35c235ceeb2993c4678409e72250cb");
        byte[] withBomAndCrLf = HexFormat.of().parseHex("947a786bfb11778365887ba96ab1b575");
        byte[] inLatin1 = HexFormat.of().parseHex("a2092737033b68af056a4bc6a33e7b2b");
        assertThat(SourceText.of("é\r\nb\r\n").hasChecksum(withLf)).isTrue();
        assertThat(SourceText.of("é\nb\n").hasChecksum(withBomAndCrLf)).isTrue();
        assertThat(SourceText.of("é\nc\n").hasChecksum(withLf)).isFalse();
        assertThat(SourceText.hasChecksum("é\r\nb\r\n".getBytes(ISO_8859_1), inLatin1))
                .isTrue();
        assertThat(SourceText.hasChecksum(new byte[0], inLatin1)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "a.c,C,false",
        "a.h,C,true",
        "a.C,CPP,false",
        "A.HPP,CPP,true",
        "v1.c/vector,CPP,true",
        "a.mm,OBJECTIVE_C,false",
        "a.rs,RUST,false"
    })
    void aFileNameTellsTheLanguage(String name, Language language, boolean header) {
        assertThat(Language.of(name)).isEqualTo(language);
        assertThat(Language.isHeader(name)).isEqualTo(header);
    }

    @ParameterizedTest
    @CsvSource({"a b c,x a b c,1 2 3", "a b c,a c,0 -1 1", "a } b ),b ) a },2 3 0 1", "a ; ; b,x ; ; y,-1 -1 -1 -1"})
    void linesAreMappedFromThoseThatOccurOnce(String before, String after, String expected) {
        SourceText compiled = SourceText.of(before.replace(' ', '\n'));
        LineMap map = LineMap.between(compiled, SourceText.of(after.replace(' ', '\n')));
        assertThat(IntStream.range(0, compiled.lineCount()).mapToObj(line -> "" + map.currentLine(line)))
                .containsExactly(expected.split(" ", -1));
    }
}
