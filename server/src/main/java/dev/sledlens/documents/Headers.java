package dev.sledlens.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.source.Includes;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The workspace's headers that a file includes, directly or not, at one moment. Its compiler flags are often unknown,
 * so they are looked for beside the includer, in the folders above the file and their "include" and "src", and among
 * the editor's open files.
 */
public final class Headers {
    private static final int MAX_HEADERS = 64;
    private static final int MAX_BYTES = 1 << 20;
    private static final List<String> USUAL_FOLDERS = List.of("", "include", "src");

    /** One header, whose text is read again only if some header has changed. */
    public final class Header {
        private final Path path;
        private final FileStamp stamp;
        private final Lazy<Document> document = new Lazy<>();

        private Header(Path path, FileStamp stamp) {
            this.path = path;
            this.stamp = stamp;
        }

        /** False if it is surely as it was at some time. */
        public boolean mayHaveChangedSince(FileTime time) {
            SourceText inEditor = open.get(path);
            return stamp.modified().compareTo(time) > 0
                    || (inEditor != null && !inEditor.sameLines(document().savedText()));
        }

        public Document document() {
            return document.get(() -> Objects.requireNonNullElseGet(
                    documents.read(new Documents.InEditor(path, open.get(path))),
                    () -> new Document(path, SourceText.of(""), null, new SaveHistory(path))));
        }
    }

    private final Path file;
    private final Documents documents;
    private final Map<Path, SourceText> open;
    private final List<Header> all = new ArrayList<>();

    /** There are none for a file outside the workspace folders. */
    public Headers(Document document, Set<Path> workspaces, Documents documents) {
        this.documents = documents;
        file = document.path().toAbsolutePath().normalize();
        open = documents.headersOpenBeside(file);
        List<Path> folders = foldersAbove(workspaces);
        if (!folders.isEmpty() && document.language() != Language.RUST) {
            search(document.savedText().text(), folders);
        }
    }

    public List<Header> all() {
        return all;
    }

    public boolean areAsInEditor() {
        return open.equals(documents.headersOpenBeside(file));
    }

    public boolean areAsOnDisk() {
        for (Header header : all) {
            if (!header.stamp.equals(FileStamp.find(header.path))) {
                return false;
            }
        }
        return true;
    }

    private List<Path> foldersAbove(Set<Path> workspaces) {
        List<Path> folders = new ArrayList<>();
        for (Path above = file.getParent();
                above != null && workspaces.stream().anyMatch(above::startsWith);
                above = above.getParent()) {
            for (String name : USUAL_FOLDERS) {
                if (Files.isDirectory(above.resolve(name))) {
                    folders.add(above.resolve(name));
                }
            }
        }
        return folders;
    }

    private void search(String text, List<Path> folders) {
        Set<String> sought = new HashSet<>();
        Set<Path> found = new HashSet<>(Set.of(file));
        // Breadth first, so that the limit leaves out the most distant ones.
        for (int next = -1; next < all.size(); next++) {
            Path includer = next < 0 ? file : all.get(next).path;
            for (String name : Includes.namesIn(next < 0 ? text : textOf(all.get(next)))) {
                Path path = name.indexOf('.') < 0 ? null : find(name, includer, sought.add(name) ? folders : List.of());
                FileStamp stamp = path != null && found.add(path) ? FileStamp.find(path) : null;
                if (all.size() == MAX_HEADERS) {
                    return;
                }
                if (path != null && stamp != null && stamp.size() <= MAX_BYTES) {
                    all.add(new Header(path, stamp));
                }
            }
        }
    }

    private @Nullable Path find(String name, Path includer, List<Path> folders) {
        try {
            List<Path> places = new ArrayList<>(List.of(includer.resolveSibling(name)));
            folders.forEach(folder -> places.add(folder.resolve(name)));
            for (Path place : places) {
                if (Files.isRegularFile(place)) {
                    return place.normalize();
                }
            }
            List<Path> inEditor = new ArrayList<>(folders.isEmpty() ? Set.of() : open.keySet());
            inEditor.removeIf(path -> !path.endsWith(name));
            return inEditor.size() == 1 ? inEditor.get(0) : null;
        } catch (InvalidPathException ofAnotherSystem) {
            return null;
        }
    }

    private static String textOf(Header header) {
        try {
            return new String(Files.readAllBytes(header.path), UTF_8);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
