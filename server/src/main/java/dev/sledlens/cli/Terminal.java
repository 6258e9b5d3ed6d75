package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.text.Escapes;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** Standard output and error, in UTF-8. */
final class Terminal {
    private static final int BUFFER = 1 << 16;

    final OutputStream out;
    final PrintWriter errors;
    private final boolean colour;

    Terminal(OutputStream out, OutputStream errors, boolean colour) {
        this.out = new BufferedOutputStream(out, BUFFER);
        this.errors = new PrintWriter(errors, true, UTF_8);
        this.colour = colour;
    }

    @SuppressWarnings("SystemConsoleNull")
    static boolean wantsColour() {
        return System.console() != null && System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
    }

    /** The caller has made any text from a binary {@link Escapes#plain plain}. */
    void print(String text) {
        write(text.getBytes(UTF_8));
    }

    void println(String line) {
        print(line + "\n");
    }

    void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void complain(String message) {
        errors.println("sledlens: " + Escapes.plain(message));
    }

    void warn(String message) {
        complain("warning: " + message);
    }

    /** {@code style} is an SGR parameter, such as "36" for cyan. */
    String styled(String style, String text) {
        return colour ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
