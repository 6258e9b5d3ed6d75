package dev.sledlens.source;

import org.jspecify.annotations.Nullable;

/** Recognises the definitions of a language by the tokens near them, so that a slip elsewhere hides none. */
interface DefinitionSyntax {
    /** The definition that this token announces. In the head of another, only anonymous functions are looked for. */
    @Nullable
    SourceDefinition at(int token, SourceDefinition parent, boolean inHead);
}
