package dev.sledlens.lsp;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes URIs as the client does. A Windows editor that talks to a server inside WSL knows no file by its path there. */
final class UriSpelling {
    private static final Pattern DRIVE = Pattern.compile("(?i)file:/+(?:localhost/)?([a-z])(?::|%3A)");
    private static final Pattern SHARE = Pattern.compile("(?i)file:/{2,}(?:wsl\\$|wsl%24|wsl\\.localhost)/[^/]+");
    private static final Pattern MOUNTED_DRIVE = Pattern.compile("/mnt/([a-z])(?=/|$)");

    private final @Nullable String distribution;
    /** By drive letter, such as "file:///c%3A". */
    private final Map<String, String> drives = new ConcurrentHashMap<>();
    /** Such as "file://wsl.localhost/Ubuntu". */
    private volatile @Nullable String share;

    /** {@code distribution} is the name of the WSL distribution that we run in, if any. */
    UriSpelling(@Nullable String distribution) {
        this.distribution = distribution;
    }

    /** Takes note of a URI that the client sent. */
    void learn(@Nullable String uri) {
        if (uri == null || File.separatorChar == '\\') {
            return;
        }
        Matcher onDrive = DRIVE.matcher(uri);
        Matcher onShare = SHARE.matcher(uri);
        if (onDrive.lookingAt()) {
            drives.put(onDrive.group(1).toLowerCase(Locale.ROOT), onDrive.group());
        } else if (onShare.lookingAt()) {
            share = onShare.group();
        }
    }

    String of(Path file) {
        String path = file.toUri().getRawPath();
        Matcher mounted = MOUNTED_DRIVE.matcher(path);
        if (mounted.lookingAt() && !drives.isEmpty()) {
            String letter = mounted.group(1);
            return drives.getOrDefault(letter, "file:///" + letter + ":") + path.substring(mounted.end());
        }
        if (share != null) {
            return share + path;
        }
        if (distribution != null && !drives.isEmpty()) {
            return "file://wsl.localhost/" + distribution + path;
        }
        return file.toUri().toString();
    }
}
