package dev.sledlens.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * A local path as the user wrote it, split into the folder that it starts from and the rest. Only the rest can be a
 * glob, whatever characters the workspace or home folder has in its name.
 *
 * @param rest relative, with forward slashes
 */
public record WrittenPath(Path start, String rest) {
    // VS Code leaves it to each extension to expand this, and its users expect that they do.
    private static final String WORKSPACE_FOLDER = "${workspaceFolder}";

    /** Throws an {@link InvalidPathException} if the text cannot name a file. */
    public static WrittenPath of(Path root, String text) {
        // One settings file serves a team on Windows and Linux.
        String path = text.replace('\\', '/');
        refuseSlips(startsWithFolder(path, WORKSPACE_FOLDER) ? path.substring(WORKSPACE_FOLDER.length()) : path);
        if (startsWithFolder(path, "~")) {
            return after(Path.of(System.getProperty("user.home")), path, 1);
        }
        if (startsWithFolder(path, WORKSPACE_FOLDER)) {
            return after(root, path, WORKSPACE_FOLDER.length());
        }
        int literal = Glob.firstWildcard(path);
        Path prefix = root.getFileSystem()
                .getPath(literal < 0 ? path : path.substring(0, path.lastIndexOf('/', literal) + 1));
        Path top = prefix.getRoot();
        return top == null
                ? after(root, path, 0)
                : after(
                        root.resolve(top),
                        path,
                        Math.min(path.length(), top.toString().length()));
    }

    public Path resolve() {
        return start.resolve(rest).normalize();
    }

    /** Refuses typing mistakes that would otherwise pass for the names of missing files. */
    private static void refuseSlips(String path) {
        if (path.startsWith("$") || path.contains("${")) {
            throw new InvalidPathException(path, "variables are not expanded, except a leading " + WORKSPACE_FOLDER);
        }
        if (path.startsWith("-")) {
            throw new InvalidPathException(path, "a list item needs a space after its dash");
        }
        if (path.startsWith("“") || path.startsWith("‘") || path.startsWith("„")) {
            throw new InvalidPathException(path, "use straight quotes");
        }
    }

    private static boolean startsWithFolder(String path, String folder) {
        return path.equals(folder) || path.startsWith(folder + "/");
    }

    private static WrittenPath after(Path start, String path, int length) {
        int from = length;
        while (path.startsWith("/", from)) {
            from++;
        }
        return new WrittenPath(start.toAbsolutePath(), path.substring(from));
    }
}
