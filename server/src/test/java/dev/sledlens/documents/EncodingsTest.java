package dev.sledlens.documents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The checksum is of the bytes on disk, and the compiled text is what the editor decoded them to. */
class EncodingsTest {
    @TempDir
    Path folder;

    private final Documents documents = new Documents(Runnable::run);

    /** The second byte of 表 is a backslash in Shift-JIS, and that of 功 in Big5. */
    @ParameterizedTest
    @CsvSource({
        "Shift_JIS, 二倍にする表x",
        "EUC-JP, 二倍にする",
        "Big5, 功能",
        "GB18030, 两倍😀",
        "windows-1251, вдвое",
        "ISO-8859-1, größer"
    })
    void anUntouchedFileIsTheCompiledText(String encoding, String words) throws Exception {
        String text = "int twice(int x) {\n  return x * 2; // " + words + " (1)\n}\n";
        Path file = Files.write(folder.resolve("a.c"), text.getBytes(Charset.forName(encoding)));
        // A jump has read it before any editor said how to decode it.
        documents.read(documents.inEditor(file));

        documents.open(file, text);

        assertThat(compiledText(file)).isEqualTo(text);
    }

    @Test
    void anUnsavedEditIsNotTakenForTheFile() throws Exception {
        Path file = Files.write(folder.resolve("a.c"), "int a = 1; // 二倍\n".getBytes(Charset.forName("Shift_JIS")));

        documents.open(file, "int a = 2; // 二倍\n");

        assertThat(compiledText(file)).startsWith("int a = 1;");
    }

    private String compiledText(Path file) throws IOException, NoSuchAlgorithmException {
        String md5 = HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(Files.readAllBytes(file)));
        return documents.read(documents.inEditor(file)).textWithChecksum(md5).text();
    }
}
