package dev.sledlens.source;

import dev.sledlens.source.Definition.Kind;

/** Compares the name of a compiled function with names as they are written. */
final class FunctionNames {
    private static final String OPERATOR = "operator";
    private static final String CONVERSION = "operator ";

    private FunctionNames() {}

    /** Equal for any two spellings of a name. */
    static String indexKey(String name) {
        if (!name.startsWith(OPERATOR)) {
            return name;
        }
        return isConversion(name) ? CONVERSION : name.replace(" ", "");
    }

    static boolean isNamed(Definition definition, String baseName) {
        String written = definition.name;
        if (!definition.holdsStatements() || !indexKey(written).equals(indexKey(baseName))) {
            return false;
        }
        if (!isConversion(written)) {
            return true;
        }
        // The compiler sees through aliases, so only a fundamental type can be compared.
        String type = written.substring(OPERATOR.length()).strip();
        return !Words.FUNDAMENTAL_TYPES.contains(type) || baseName.startsWith(written);
    }

    /** A lambda's call operator, what converts it to a pointer, its special members; a closure; a block. */
    static boolean mayBeAnonymous(String baseName) {
        return baseName.equals("operator()")
                || baseName.equals("__invoke")
                || baseName.isEmpty()
                || "{~$'(".indexOf(baseName.charAt(0)) >= 0
                || baseName.contains("_block_invoke")
                || isConversion(baseName);
    }

    static boolean isRustClosure(String baseName) {
        return baseName.startsWith("{");
    }

    static boolean mayBeImplicit(String baseName, String type) {
        return baseName.equals(type) || baseName.startsWith("~") || baseName.startsWith("operator=");
    }

    /** Whether the user would call this definition's name the place of the function. */
    static boolean standsFor(Definition definition, String baseName) {
        return isNamed(definition, baseName)
                || definition.isAnonymous()
                || definition.kind == Kind.MACRO
                // The body of an async function is compiled as a closure.
                || (definition.kind == Kind.FUNCTION && isRustClosure(baseName));
    }

    private static boolean isConversion(String name) {
        if (!name.startsWith(CONVERSION) && !name.startsWith("operator::")) {
            return false;
        }
        String rest = name.substring(OPERATOR.length()).replace(" ", "").replace("[]", "");
        return !rest.isEmpty()
                && (Character.isJavaIdentifierStart(rest.charAt(0)) || rest.charAt(0) == ':')
                && !rest.equals("new")
                && !rest.equals("delete")
                && !rest.equals("co_await");
    }
}
