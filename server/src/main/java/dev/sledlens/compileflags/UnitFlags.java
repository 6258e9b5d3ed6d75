package dev.sledlens.compileflags;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.model.FlagSource;
import dev.sledlens.model.SourceFile;
import dev.sledlens.sourcemap.SourcePaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The flags that one unit was compiled with, and the lists that they name. Any thread may use it. */
public final class UnitFlags {
    /**
     * An entry under "never" that matches a function.
     *
     * @param place such as "never.txt:3"
     * @param sure false if it matches only one of the ways in which the compiler may have spelt a header's path
     */
    public record Listing(String place, boolean sure) {}

    private final CompileCommand command;
    private final XRayFlags xray;
    private final List<AttributeList> lists;
    private final FlagSource source;
    private final IncludedHeaders headers;
    private final Lazy<Optional<Map<Path, Boolean>>> withAttribute = new Lazy<>();

    UnitFlags(CompileCommand command, List<AttributeList> lists, FlagSource source, IncludedHeaders headers) {
        this.command = command;
        this.xray = XRayFlags.of(command.words());
        this.lists = lists;
        this.source = source;
        this.headers = headers;
    }

    public XRayFlags xray() {
        return xray;
    }

    public FlagSource source() {
        return source;
    }

    /** As in clang, an entry for the file comes before one for the name, and among either "always" before "never". */
    public @Nullable Listing neverListing(String linkageName, SourceFile file) {
        List<String> spellings = spellings(file);
        List<String> places = new ArrayList<>();
        for (String spelling : spellings) {
            String place = find(spelling, true, false);
            if (place == null && find(linkageName, false, true) == null) {
                place = find(linkageName, false, false);
            }
            if (place != null && find(spelling, true, true) == null) {
                places.add(place);
            }
        }
        return places.isEmpty() ? null : new Listing(places.get(0), places.size() == spellings.size());
    }

    /** Whether a function may have got xray_never_instrument otherwise than by its own file spelling it out. */
    public boolean mayHideAttribute(SourceFile file) {
        Map<Path, Boolean> found = withAttribute
                .get(() -> Optional.ofNullable(headers.withAttribute(command)))
                .orElse(null);
        return found == null
                || found.entrySet().stream()
                        .anyMatch(
                                each -> each.getValue() || !isFile(each.getKey().toString(), file));
    }

    private List<String> spellings(SourceFile file) {
        if (isFile(command.source(), file)) {
            return List.of(command.source());
        }
        String prefix = command.folder() + "/";
        String relative = file.path().startsWith(prefix) ? file.path().substring(prefix.length()) : null;
        return relative == null ? List.of(file.path()) : List.of(file.path(), relative, "./" + relative);
    }

    private boolean isFile(String name, SourceFile file) {
        return CompileCommand.sourceKey(command.folder(), name).equals(SourcePaths.tidy(file));
    }

    private @Nullable String find(String subject, boolean ofSource, boolean always) {
        for (AttributeList list : lists) {
            String place = list.find(subject, ofSource, always);
            if (place != null) {
                return place;
            }
        }
        return null;
    }
}
