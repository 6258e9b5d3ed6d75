package dev.sledlens.lsp;

import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads file URIs, which each editor spells its own way. {@link UriSpelling} writes them. */
final class Uris {
    private static final String SCHEME = "file:";

    private Uris() {}

    /** Null for anything but a local file. */
    static @Nullable Path toPath(@Nullable String uri) {
        if (uri == null || !uri.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return null;
        }
        try {
            // Not java.net.URI, which refuses the spaces and brackets that some clients leave as they are.
            String path = URLDecoder.decode(uri.substring(SCHEME.length()).replace("+", "%2B"), StandardCharsets.UTF_8);
            return Path.of(onThisSystem(path, File.separatorChar == '\\'))
                    .toAbsolutePath()
                    .normalize();
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    /** A Windows editor may talk to a server inside WSL, which has the same files under other names. */
    static String onThisSystem(String afterScheme, boolean windows) {
        String host = "";
        // Java spells a share with four slashes.
        String path = afterScheme.startsWith("////") ? afterScheme.substring(2) : afterScheme;
        if (path.startsWith("//") && !path.startsWith(":", 3)) {
            int slash = path.indexOf('/', 2);
            host = slash < 0 ? path.substring(2) : path.substring(2, slash);
            path = slash < 0 ? "/" : path.substring(slash);
        } else if (path.startsWith("//")) {
            path = path.substring(1);
        }
        if (path.startsWith(":", 2) && Character.isLetter(path.charAt(1))) {
            return windows ? path.substring(1) : "/mnt/" + Character.toLowerCase(path.charAt(1)) + path.substring(3);
        }
        if (!windows && (host.equalsIgnoreCase("wsl$") || host.equalsIgnoreCase("wsl.localhost"))) {
            return path.substring(Math.max(path.indexOf('/', 1), 0));
        }
        return windows && !host.isEmpty() && !host.equalsIgnoreCase("localhost") ? "//" + host + path : path;
    }
}
