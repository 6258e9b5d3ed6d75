package dev.sledlens.source;

import dev.sledlens.source.Attributes.Edit;
import java.util.List;

/** Writes the one attribute that bears on a Rust function's sleds. rustc has none for XRay itself. */
public final class RustAttributes {
    private static final String NEVER_INLINE = "inline(never)";

    private RustAttributes() {}

    /** The edit that keeps a function out of its callers. There is none for a closure, or if it is marked so already. */
    public static List<Edit> keepFromInlining(SourceText text, int line, String baseName) {
        ParsedText parsed = ParsedText.of(text, Language.RUST);
        List<SourceDefinition> found = parsed.definitionsOf(line, baseName);
        if (found.size() != 1 || found.get(0).kind != SourceDefinition.Kind.FUNCTION) {
            return List.of();
        }
        SourceDefinition function = found.get(0);
        Tokens tokens = function.tokens;
        for (int token = function.first; token < function.nameFirst; token++) {
            if (tokens.kind(token) == '[' && tokens.is(token + 1, "inline")) {
                int end = tokens.start(tokens.partner(token));
                return tokens.is(token + 3, "never")
                        ? List.of()
                        : List.of(Attributes.edit(parsed, tokens, tokens.end(token), end, NEVER_INLINE));
            }
        }
        int start = tokens.start(function.first);
        Edit place = Attributes.edit(parsed, tokens, start, start, "");
        String indentation = text.line(place.line()).substring(0, place.column());
        String gap = indentation.isBlank() ? tokens.source.lineEnding(tokens.line(function.first)) + indentation : " ";
        return List.of(Attributes.edit(parsed, tokens, start, start, "#[" + NEVER_INLINE + "]" + gap));
    }
}
