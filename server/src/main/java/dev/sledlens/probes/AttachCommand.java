package dev.sledlens.probes;

import static dev.sledlens.attach.ShellWords.quote;

import dev.sledlens.model.ProbeSite;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The shell command that prints a line whenever a probe fires. Users paste it and run it as root, and a binary chooses
 * its probes' names, so only names that mean nothing to the tracer's language get a command.
 */
public final class AttachCommand {
    private static final Pattern DTRACE_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_.-]*");
    private static final Pattern BPFTRACE_NAME = Pattern.compile("[A-Za-z0-9_.-]+");
    private static final Pattern BPFTRACE_PATH = Pattern.compile("[^\\p{C}\\p{Zl}\\p{Zp}\"\\\\*]+");

    private AttachCommand() {}

    /** One line for a POSIX shell, or null where the tracer's language cannot safely name this probe or file. */
    public static @Nullable String of(ProbeSite site, Path binary) {
        return site.flavor() == ProbeSite.Flavor.DTRACE ? dtrace(site) : bpftrace(site, binary);
    }

    private static @Nullable String dtrace(ProbeSite site) {
        if (!matches(DTRACE_NAME, site.provider()) || !matches(DTRACE_NAME, site.name())) {
            return null;
        }
        // Each process adds its ID to the provider's name. -Z waits for one that has not started yet.
        return "sudo dtrace -Z -n " + quote(site.provider() + "[0-9]*:::" + site.name());
    }

    private static @Nullable String bpftrace(ProbeSite site, Path binary) {
        String path = binary.toAbsolutePath().toString();
        if (!matches(BPFTRACE_NAME, site.provider())
                || !matches(BPFTRACE_NAME, site.name())
                || !matches(BPFTRACE_PATH, path)) {
            return null;
        }
        String probe = "usdt:\"" + path + "\":\"" + site.provider() + "\":\"" + site.name() + "\"";
        return "sudo bpftrace -e " + quote(probe + " { printf(\"%s %d\\n\", comm, pid); }");
    }

    private static boolean matches(Pattern pattern, String text) {
        return pattern.matcher(text).matches();
    }
}
