package dev.sledlens.cli;

import dev.sledlens.lsp.Server;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        System.exit(run(arguments, Path.of("").toAbsolutePath(), out));
    }

    /** Returns the exit status. */
    static int run(String[] arguments, Path folder, OutputStream out) {
        ClassArchive.deleteIfRefused();
        // Parsing options would delay the first lens by a tenth of a second.
        if (isPlainServerCall(arguments)) {
            return serve(out);
        }
        // picocli would load these packages, for types that no option has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Terminal terminal =
                new Terminal(out, new FileOutputStream(FileDescriptor.err), Terminal.Display.ofThisProcess());
        return Sledlens.run(arguments, folder, terminal);
    }

    private static boolean isPlainServerCall(String[] arguments) {
        return arguments.length > 0
                && arguments[0].equals("lsp")
                && (arguments.length == 1 || (arguments.length == 2 && arguments[1].equals("--stdio")));
    }

    static int serve(OutputStream out) {
        // Whatever else is printed must stay out of the protocol.
        System.setOut(System.err);
        return Server.serve(System.in, out);
    }
}
