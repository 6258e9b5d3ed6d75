package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the XRay attributes of functions. */
public final class Attributes {
    public enum Mode {
        ALWAYS,
        NEVER,
        /** Without a prologue, and so without the calls that other mechanisms put there. It is read, and never written. */
        NAKED
    }

    public record Edit(int line, int column, int endLine, int endColumn, String text) {}

    private static final String ALWAYS = "xray_always_instrument";
    private static final String NEVER = "xray_never_instrument";
    private static final String NO_INLINE = "noinline";
    private static final String ALWAYS_INLINE = "always_inline";

    private Attributes() {}

    /**
     * The edits that give a function this mode, in the order of the text and all relative to it. There are none if it
     * has the mode already, if a macro makes it, if its line has two candidates, or in Rust, which has no such attribute.
     *
     * @param noInline whether to keep an always-instrumented function out of its callers, where it has no sleds
     */
    public static List<Edit> instrument(
            SourceText text, Language language, int line, String baseName, Mode mode, boolean noInline) {
        ParsedText parsed = ParsedText.of(text, language);
        Macros macros = parsed.macros;
        List<SourceDefinition> declarations = declarations(parsed, line, baseName);
        if (declarations.isEmpty() || refusesAttributes(declarations, macros)) {
            return List.of();
        }
        SourceDefinition function = declarations.get(0);
        List<Edit> edits = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        String wanted = mode == Mode.ALWAYS ? ALWAYS : NEVER;
        replace(parsed, declarations, mode == Mode.ALWAYS ? NEVER : ALWAYS, wanted, edits);
        if (WrittenAttribute.find(declarations, macros, ALWAYS, NEVER) == null) {
            missing.add(wanted);
        }
        // An Objective-C method is never inlined, and takes no attribute against it.
        if (mode == Mode.ALWAYS
                && noInline
                && function.kind != Kind.METHOD
                && WrittenAttribute.find(declarations, macros, NO_INLINE) == null) {
            if (existsOnlyInlined(declarations, parsed)) {
                return List.of();
            }
            // Where a header's macro hides always_inline, clang lets noinline win.
            if (!replace(parsed, declarations, ALWAYS_INLINE, NO_INLINE, edits)) {
                missing.add(NO_INLINE);
            }
        }
        if (!missing.isEmpty()) {
            edits.add(AttributeInserter.insert(function, parsed, missing));
        }
        edits.sort(Comparator.comparingInt(Edit::line)
                .thenComparingInt(Edit::column)
                .thenComparingInt(Edit::endColumn));
        return edits;
    }

    /** The mode that the definition gives the function, or else an earlier declaration in the same text. */
    public static @Nullable Mode declared(SourceOutline outline, int line, String baseName) {
        ParsedText text = outline.parsed();
        List<SourceDefinition> declarations = declarations(text, line, baseName);
        WrittenAttribute written = WrittenAttribute.find(declarations, text.macros, ALWAYS, NEVER);
        if (written == null) {
            return WrittenAttribute.find(declarations, text.macros, "naked") == null ? null : Mode.NAKED;
        }
        return written.name().equals(ALWAYS) ? Mode.ALWAYS : Mode.NEVER;
    }

    /** An edit between two offsets of a segment's tokens. */
    static Edit edit(ParsedText text, Tokens tokens, int start, int end, String replacement) {
        TextBlock source = tokens.source;
        int shift = text.shift(tokens);
        return new Edit(
                source.lineAt(start) + shift,
                source.columnAt(start),
                source.lineAt(end) + shift,
                source.columnAt(end),
                replacement);
    }

    /** The definition and then its prototypes; empty unless the text spells out exactly one such function. */
    private static List<SourceDefinition> declarations(ParsedText text, int line, String baseName) {
        if (text.language == Language.RUST) {
            return List.of();
        }
        List<SourceDefinition> sources = text.definitionsOf(line, baseName);
        if (sources.size() != 1) {
            return List.of();
        }
        SourceDefinition function = sources.get(0);
        if (function.kind == Kind.LAMBDA && baseName.equals("operator()")) {
            return sources;
        }
        if (!BaseNames.isNamed(function, baseName)) {
            return List.of();
        }
        List<SourceDefinition> declarations = new ArrayList<>(sources);
        declarations.addAll(Prototypes.of(function, text));
        return declarations;
    }

    private static boolean replace(
            ParsedText text, List<SourceDefinition> declarations, String name, String otherName, List<Edit> edits) {
        int before = edits.size();
        for (SourceDefinition declaration : declarations) {
            WrittenAttribute written = WrittenAttribute.find(List.of(declaration), text.macros, name);
            if (written != null) {
                Tokens tokens = declaration.tokens;
                int start = tokens.start(written.token());
                int end = tokens.end(written.token());
                Edit edit = edit(text, tokens, start, end, written.renamedTo(otherName));
                // One macro can stand for two attributes that have to go.
                for (int i = 0; i < before; i++) {
                    if (edits.get(i).line() == edit.line() && edits.get(i).column() == edit.column()) {
                        edit = edit(
                                text, tokens, start, end, edits.remove(i).text().replace(name, otherName));
                        before--;
                    }
                }
                edits.add(edit);
            }
        }
        return edits.size() > before;
    }

    /** C emits no code for an "inline" function, nor GNU C for an "extern inline" one, so noinline would break the link. */
    private static boolean existsOnlyInlined(List<SourceDefinition> declarations, ParsedText text) {
        SourceDefinition function = declarations.get(0);
        if (WrittenAttribute.find(declarations, text.macros, "gnu_inline") != null
                && !function.hasSpecifier("static")) {
            return true;
        }
        boolean onlyInline = function.parent == function.owner()
                && WrittenAttribute.find(declarations, text.macros, ALWAYS_INLINE) != null;
        for (SourceDefinition declaration : declarations) {
            onlyInline &= declaration.hasSpecifier("inline")
                    && !declaration.hasSpecifier("static")
                    && !declaration.hasSpecifier("extern");
        }
        return onlyInline && !isCpp(text);
    }

    /** A ".h" file counts as C unless its text shows otherwise. */
    private static boolean isCpp(ParsedText text) {
        return text.language == Language.CPP
                || Stream.of("::", "namespace ", "template").anyMatch(text.text.text()::contains);
    }

    private static boolean refusesAttributes(List<SourceDefinition> declarations, Macros macros) {
        return declarations.get(0).hasSpecifier("consteval")
                || WrittenAttribute.find(declarations, macros, "target_clones") != null;
    }
}
