package dev.sledlens.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The attributes that a text's functions have when it is read together with some headers. */
public final class HeaderAttributes {
    private final ParsedText text;
    private final List<ParsedText> headers;
    private final Macros macros;

    public HeaderAttributes(SourceText text, List<SourceText> headers, Language language) {
        this.text = ParsedText.of(text, language);
        this.headers =
                headers.stream().map(header -> ParsedText.of(header, language)).toList();
        List<ParsedText> all = new ArrayList<>(this.headers);
        all.add(this.text);
        macros = Macros.together(all.stream().map(part -> part.macros).toList());
    }

    /** Each attribute list as it is written, and each macro of a declaration with all that it may expand to. */
    public Set<String> of(int line, String baseName) {
        Set<String> attributes = new HashSet<>();
        for (SourceDefinition function : text.definitionsOf(line, baseName)) {
            if (!function.isScope()) {
                attributes.addAll(InheritedAttributes.attributes(function, text, headers, macros));
            }
        }
        return attributes;
    }
}
