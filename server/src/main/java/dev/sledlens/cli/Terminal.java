package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.Progress;
import dev.sledlens.text.Escapes;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Standard output and error, in UTF-8. */
final class Terminal {
    private static final int BUFFER = 1 << 16;

    final OutputStream out;
    final PrintWriter errors;
    private final Display display;
    private final ProgressLine progress;

    /** Which of the two streams a person watches, and whether they want colour. */
    record Display(boolean output, boolean errors, boolean colour) {
        static final Display NONE = new Display(false, false, false);

        static Display ofThisProcess() {
            boolean output = isTerminal(1);
            boolean dumb = "dumb".equals(System.getenv("TERM"));
            return new Display(output, !dumb && isTerminal(2), output && !dumb && System.getenv("NO_COLOR") == null);
        }

        /** Java's own test is true only if both standard input and output are terminals, so Linux is asked first. */
        @SuppressWarnings("SystemConsoleNull")
        private static boolean isTerminal(int descriptor) {
            try {
                String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                        .toString();
                return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
            } catch (IOException notLinux) {
                return System.console() != null;
            }
        }
    }

    Terminal(OutputStream out, OutputStream errors, Display display) {
        this.out = new BufferedOutputStream(out, BUFFER);
        this.errors = new PrintWriter(errors, true, UTF_8);
        this.display = display;
        progress = new ProgressLine(this.errors, System::nanoTime);
    }

    /** Whether a person reads standard output, and not a program. */
    boolean isInteractive() {
        return display.output();
    }

    /** Shown until the next output. */
    Progress progress() {
        return display.errors() ? progress : Progress.NONE;
    }

    /** The caller has made any text from a binary {@link Escapes#plain plain}. */
    void print(String text) {
        write(text.getBytes(UTF_8));
    }

    void println(String line) {
        print(line + "\n");
    }

    void write(byte[] bytes) {
        progress.erase();
        try {
            out.write(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void flush() {
        progress.erase();
        try {
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void complain(String message) {
        progress.erase();
        errors.println("sledlens: " + Escapes.plain(message));
    }

    void warn(String message) {
        complain("warning: " + message);
    }

    /** {@code style} is an SGR parameter, such as "36" for cyan. */
    String styled(String style, String text) {
        return display.colour() ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
