package dev.sledlens.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The MD5s that a file may have had where it was compiled: Git and editors change line ends and the byte order mark. */
final class Checksums {
    private static final String UTF_8_BOM = "\u00EF\u00BB\u00BF";

    private final List<byte[]> sums = new ArrayList<>();

    Checksums(byte[] file) {
        // Latin-1 keeps every byte as it is.
        String bytes = new String(file, ISO_8859_1);
        String asItIs = bytes.startsWith(UTF_8_BOM) ? bytes.substring(UTF_8_BOM.length()) : bytes;
        String withLf = asItIs.replace("\r\n", "\n").replace('\r', '\n');
        for (String form : List.of(asItIs, withLf, withLf.replace("\n", "\r\n"))) {
            sums.add(md5(form.getBytes(ISO_8859_1)));
            sums.add(md5((UTF_8_BOM + form).getBytes(ISO_8859_1)));
        }
    }

    boolean contains(byte[] md5) {
        return sums.stream().anyMatch(sum -> Arrays.equals(sum, md5));
    }

    static byte[] md5(byte[] bytes) {
        try {
            return MessageDigest.getInstance("MD5").digest(bytes);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java platform has MD5", impossible);
        }
    }
}
