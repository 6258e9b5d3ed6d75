package dev.sledlens.snapshot;

import dev.sledlens.documents.Headers;
import dev.sledlens.model.Cause;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.source.HeaderAttributes;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceText;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which functions have got other attributes from their headers since a binary was linked. A binary has no
 * checksum of a header that only declares, so times say which text was compiled.
 */
final class HeaderEdits {
    private final HeaderAttributes now;
    private final HeaderAttributes compiled;

    /** Without the headers that changed before the server saw them; null if there are none. */
    private final @Nullable HeaderAttributes withoutUnseen;

    private HeaderEdits(HeaderAttributes now, HeaderAttributes compiled, @Nullable HeaderAttributes withoutUnseen) {
        this.now = now;
        this.compiled = compiled;
        this.withoutUnseen = withoutUnseen;
    }

    /** Null if no header has changed. */
    static @Nullable HeaderEdits of(CompiledFile file, Headers headers, Language language) {
        FileTime linked = file.binary.program().stamp().modified();
        if (!file.isCompiledText || headers.all().stream().noneMatch(header -> header.mayHaveChangedSince(linked))) {
            return null;
        }
        List<SourceText> now = new ArrayList<>();
        List<SourceText> compiled = new ArrayList<>();
        List<SourceText> seen = new ArrayList<>();
        for (Headers.Header header : headers.all()) {
            SourceText text = header.document().text();
            SourceText before = header.document().textAsOf(linked, written -> false, any -> true);
            now.add(text);
            compiled.add(before == null ? text : before);
            if (before != null) {
                seen.add(text);
            }
        }
        return new HeaderEdits(
                new HeaderAttributes(file.base, now, language),
                new HeaderAttributes(file.base, compiled, language),
                seen.size() == now.size() ? null : new HeaderAttributes(file.base, seen, language));
    }

    boolean affect(CompiledFile.Functions functions) {
        Set<String> attributes = now.of(functions.line(), functions.name());
        if (!attributes.equals(compiled.of(functions.line(), functions.name()))) {
            return true;
        }
        if (withoutUnseen == null) {
            return false;
        }
        attributes.removeAll(withoutUnseen.of(functions.line(), functions.name()));
        return contradicts(functions.compiled(), String.join(" ", attributes));
    }

    /** Whether functions would have been compiled otherwise, had they had these attributes. */
    private static boolean contradicts(LineFunctions functions, String attributes) {
        boolean always = attributes.contains("xray_always_instrument");
        boolean never = attributes.contains("xray_never_instrument");
        return functions.instrumented().stream()
                        .map(CompiledFunction::instrumentation)
                        .anyMatch(present ->
                                present.id().isPresent() && (present.always() ? never && !always : always || never))
                || functions.uninstrumented().stream()
                        .map(CompiledFunction::instrumentation)
                        .anyMatch(absent ->
                                always && !never && absent.diagnosis() != null && absent.cause() == Cause.PASSED_OVER);
    }
}
