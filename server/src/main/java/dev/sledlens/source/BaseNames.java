package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.List;

/** Compares a compiled function's base name (no scopes, template arguments or parameters) with names in the source. */
final class BaseNames {
    private static final String OPERATOR = "operator";
    private static final String CONVERSION = "operator ";

    private BaseNames() {}

    /** A key that is equal for all spellings of a name, such as "operator ()" and "operator()". */
    static String indexKey(String name) {
        if (!name.startsWith(OPERATOR)) {
            return name;
        }
        return isConversion(name) ? CONVERSION : name.replace(" ", "");
    }

    static boolean isNamed(SourceDefinition definition, String baseName) {
        String written = definition.name;
        if (!definition.holdsStatements() || !indexKey(written).equals(indexKey(baseName))) {
            return false;
        }
        if (!isConversion(written)) {
            return true;
        }
        // The compiler sees through aliases, so only a fundamental type can be compared.
        String type = written.substring(OPERATOR.length()).strip();
        return !Keywords.FUNDAMENTAL_TYPES.contains(type) || baseName.startsWith(written);
    }

    /** Whether the compiler gives this name to a member of a lambda, to a Rust closure or to a block. */
    static boolean mayBeAnonymous(String baseName) {
        return baseName.equals("operator()")
                || baseName.equals("__invoke")
                || baseName.isEmpty()
                || "{~$'(".indexOf(baseName.charAt(0)) >= 0
                || baseName.contains("_block_invoke")
                || isConversion(baseName);
    }

    /** Whether a scope in a demangled name is the type of a lambda. */
    static boolean isClosureType(String scope) {
        return scope.startsWith("'lambda") || scope.startsWith("$_");
    }

    /**
     * Whether a line without a definition can explain a function: it declares the function's class, or the compiler made
     * the name up, as for the code that constructs a global variable.
     */
    static boolean mayComeFromLine(String baseName, String line) {
        List<String> words = List.of(line.split("\\W+", -1));
        boolean declaresClass = words.contains("class") || words.contains("struct");
        return baseName.startsWith("__")
                || baseName.startsWith("_GLOBAL__")
                || (declaresClass && words.contains(baseName.replace("~", "")));
    }

    /** The leading arguments of a macro as it may paste them into a name: "A_B" for TEST(A, B). */
    static String joinedArguments(SourceDefinition macro) {
        return String.join("_", macro.discriminator.split(","));
    }

    static boolean isRustClosure(String baseName) {
        return baseName.startsWith("{");
    }

    static boolean mayBeImplicit(String baseName, String type) {
        return baseName.equals(type) || baseName.startsWith("~") || baseName.startsWith("operator=");
    }

    /** Whether the definition's name is the right text to underline for a function of this base name. */
    static boolean standsFor(SourceDefinition definition, String baseName) {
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
