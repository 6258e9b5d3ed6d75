package dev.sledlens.demangle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a function's name that its definition also spells out. None has template arguments.
 *
 * @param scopes the namespaces, types and functions around it, outermost first
 * @param parameters their types; null if the symbol does not say, as in C and Rust
 * @param qualifiers what follows the parameters, such as "const &amp;"
 * @param isTemplate whether the function itself has template arguments
 */
public record FunctionSignature(
        List<String> scopes,
        String baseName,
        @Nullable List<String> parameters,
        String qualifiers,
        boolean isTemplate) {}
