package dev.sledlens.model;

/**
 * A source file as the compiler recorded it.
 *
 * @param path in the build host's spelling but with forward slashes; it may be relative and hold ".."
 * @param md5 in lower-case hex; empty if none was recorded
 */
public record SourceFile(String path, String md5) {
    /** Puts a path in a folder, unless it is absolute on POSIX or on Windows. */
    public static String join(String folder, String path) {
        String slashed = path.replace('\\', '/');
        if (folder.isEmpty() || isAbsolute(slashed)) {
            return slashed;
        }
        String parent = folder.replace('\\', '/');
        return parent.endsWith("/") ? parent + slashed : parent + "/" + slashed;
    }

    public static boolean isAbsolute(String path) {
        return path.startsWith("/") || path.startsWith(":/", 1);
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    // Written out because the JVM takes 30 ms to link a record's generated methods, on the way to the first lens.
    @Override
    public boolean equals(Object other) {
        return other instanceof SourceFile file && path.equals(file.path) && md5.equals(file.md5);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
