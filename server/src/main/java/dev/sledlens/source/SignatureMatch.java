package dev.sledlens.source;

import dev.sledlens.demangle.FunctionSignature;
import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Compares the signature in a linkage name with a definition in the source. The source may use aliases, template
 * parameters and macros, so a difference counts only where none of those can explain it.
 */
final class SignatureMatch {
    static final int MISMATCH = -1;

    private static final Pattern WORD_OR_DECLARATOR = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*|[*&(\\[]");
    private static final Set<String> STANDARD_STRINGS = Set.of("string", "wstring", "string_view");
    private static final Set<String> CV_QUALIFIERS = Set.of("const", "volatile", "restrict", "__restrict");

    /** A scope around a definition, and the kind of definition that opens it. */
    private record Scope(String name, Kind kind) {
        /** A macro pastes its arguments into a longer name. */
        boolean isSpeltAs(String compiled) {
            return kind == Kind.MACRO ? !name.isEmpty() && compiled.contains(name) : compiled.equals(name);
        }

        boolean isClass() {
            return kind == Kind.TYPE && !Keywords.isMacro(name);
        }

        boolean isNamespace() {
            return kind == Kind.NAMESPACE && !Keywords.isMacro(name);
        }
    }

    private SignatureMatch() {}

    /** {@link #MISMATCH}, or else a number that grows with what the definition spells as the signature does. */
    static int score(FunctionSignature compiled, SourceDefinition definition) {
        List<String> parameters = compiled.parameters();
        if (parameters == null && compiled.scopes().isEmpty()) {
            // The symbol of a C function has no scope, even if it is written in a namespace.
            return definition.isTopLevel() && definition.qualifier.isEmpty() ? 1 : 0;
        }
        int scopes = scopeScore(compiled, definition);
        if (scopes == MISMATCH
                || parameters == null
                || definition.kind != Kind.FUNCTION
                || definition.parameters == Tokens.NONE) {
            return scopes;
        }
        if (!hasQualifiers(definition, compiled.qualifiers()) || !fitsTemplate(definition, compiled.isTemplate())) {
            return MISMATCH;
        }
        int types = parameterScore(parameters, writtenParameters(definition));
        return types == MISMATCH ? MISMATCH : scopes + types;
    }

    /**
     * Whether a parameter is written with a class that the signature lacks there. Only a name that is known to be no alias
     * can show that.
     */
    static boolean takesOtherClass(FunctionSignature compiled, SourceDefinition definition, Predicate<String> isClass) {
        List<String> parameters = compiled.parameters();
        if (parameters == null
                || definition.kind != Kind.FUNCTION
                || definition.parameters == Tokens.NONE
                || isInTemplate(definition)) {
            return false;
        }
        List<List<String>> written = writtenParameters(definition);
        for (int i = 0; i < parameters.size() && parameters.size() == written.size(); i++) {
            List<String> type = written.get(i);
            String name = className(type);
            boolean isStandard = isStandardTemplate(type) || (type.contains("std") && STANDARD_STRINGS.contains(name));
            if (isStandard
                    ? !words(parameters.get(i)).contains("std")
                    : isClass.test(name) && !words(parameters.get(i)).contains(name)) {
                return true;
            }
        }
        return false;
    }

    /** The names in a signature's parameters. A linkage name never has an alias. */
    static List<String> namesIn(FunctionSignature compiled) {
        return words(String.join(",", Objects.requireNonNullElse(compiled.parameters(), List.of())));
    }

    /** The name of a parameter's type without its scopes; empty unless that is plainly one word. */
    private static String className(List<String> type) {
        for (int i = 0; i < type.size() && !type.contains("(") && !type.contains("#"); i++) {
            String word = type.get(i);
            if (i > type.lastIndexOf("::") && !Keywords.TYPE_PREFIXES.contains(word)) {
                return Keywords.isKeyword(word) ? "" : word;
            }
        }
        return "";
    }

    private static boolean isInTemplate(SourceDefinition definition) {
        return definition.hasSpecifier("template") || (definition.parent != null && isInTemplate(definition.parent));
    }

    /** Whether the use of a macro may have made a function, going by the arguments that it pastes into names. */
    static boolean mayYield(SourceDefinition macro, FunctionSignature compiled) {
        List<String> arguments = words(macro.discriminator);
        String scopes = String.join("::", compiled.scopes());
        if (arguments.size() == 2
                && (scopes.contains(arguments.get(0) + "_") || scopes.contains("_" + arguments.get(1)))) {
            return scopes.contains(BaseNames.joinedArguments(macro) + "_");
        }
        return arguments.isEmpty() || arguments.stream().anyMatch((scopes + "::" + compiled.baseName())::contains);
    }

    /** The written scopes must be among the compiled scopes, which may have further namespaces that macros open. */
    private static int scopeScore(FunctionSignature compiled, SourceDefinition definition) {
        List<String> unmatched = new ArrayList<>(compiled.scopes());
        unmatched.remove("(anonymous namespace)");
        int count = unmatched.size();
        int score = 0;
        for (Scope scope : writtenScopes(definition)) {
            int found = unmatched.size() - 1;
            while (found >= 0 && !scope.isSpeltAs(unmatched.get(found))) {
                found--;
            }
            if (scope.isClass() && (found < 0 || (score == 0 && found < count - 1))) {
                return MISMATCH;
            }
            // Not so in Rust, where a method's path has the module of its type and not that of the "impl".
            if (found < 0 && scope.isNamespace() && compiled.parameters() != null) {
                return MISMATCH;
            }
            if (found >= 0) {
                unmatched = unmatched.subList(0, found);
                score++;
            }
        }
        return score == count ? score + 1 : score;
    }

    /** Innermost first. A type or a macro is the scope of the members that it yields. */
    private static List<Scope> writtenScopes(SourceDefinition definition) {
        List<Scope> scopes = new ArrayList<>();
        boolean isFriend = definition.hasSpecifier("friend");
        for (SourceDefinition around = definition; around.parent != null; around = around.parent) {
            if (around.kind == Kind.MACRO) {
                scopes.add(new Scope(BaseNames.joinedArguments(around), Kind.MACRO));
            } else if (around.kind == Kind.TYPE || (around != definition && !around.isAnonymous())) {
                List<String> names = words(around.name);
                // A friend is no member, and of Rust's "impl Trait for Type" a symbol may name only a part.
                boolean isOptional = around.kind == Kind.TYPE && (isFriend || names.size() > 1);
                addReversed(names, isOptional ? Kind.FILE : around.kind, scopes);
            }
            addReversed(words(around.qualifier), around == definition ? Kind.TYPE : Kind.FILE, scopes);
        }
        return scopes;
    }

    /** The kind is that of the last name. FILE stands for an unknown one. */
    private static void addReversed(List<String> names, Kind kind, List<Scope> scopes) {
        for (int i = names.size() - 1; i >= 0; i--) {
            scopes.add(new Scope(names.get(i), i == names.size() - 1 ? kind : Kind.FILE));
        }
    }

    private static boolean hasQualifiers(SourceDefinition function, String compiled) {
        Tokens tokens = function.tokens;
        List<String> written = new ArrayList<>();
        int token = tokens.after(function.parameters);
        for (; tokens.is(token, "const") || tokens.is(token, "volatile") || tokens.kind(token) == '&'; token++) {
            written.add(tokens.text(token));
        }
        List<String> wanted = words(compiled).stream()
                .takeWhile(word -> CV_QUALIFIERS.contains(word) || word.equals("&"))
                .toList();
        boolean mayHideSome = tokens.kind(token) == ')' || Keywords.isAnnotation(tokens.text(token));
        return written.equals(wanted) || (mayHideSome && wanted.containsAll(written));
    }

    /** A member that is defined outside its class template has a template header without being a template. */
    private static boolean fitsTemplate(SourceDefinition function, boolean isTemplate) {
        boolean header = function.hasSpecifier("template");
        if (!isTemplate) {
            return !header || !function.qualifier.isEmpty();
        }
        Tokens tokens = function.tokens;
        boolean mayBeTemplate = header || tokens.kind(function.first - 1) == '>';
        for (int token = function.first; token < tokens.partner(function.parameters); token++) {
            mayBeTemplate |=
                    token < function.nameFirst ? Keywords.isMacro(tokens.text(token)) : tokens.is(token, "auto");
        }
        return mayBeTemplate;
    }

    private static int parameterScore(List<String> compiled, List<List<String>> written) {
        int score = 0;
        for (int i = 0; i < written.size(); i++) {
            List<String> type = written.get(i);
            // A pack, a macro or an #if can stand for any number of parameters.
            if (type.contains(".")
                    || type.contains("#")
                    || (!type.isEmpty() && Keywords.isMacro(type.get(0)) && type.size() == 1)) {
                return score;
            }
            int typeScore = i < compiled.size() ? typeScore(words(compiled.get(i)), type) : MISMATCH;
            if (typeScore == MISMATCH) {
                return MISMATCH;
            }
            score += typeScore;
        }
        return compiled.size() == written.size() ? score : MISMATCH;
    }

    private static int typeScore(List<String> compiled, List<String> written) {
        if (written.contains("(") || written.contains("[") || compiled.contains("(")) {
            boolean isArrayReference = written.contains("(") && written.contains("[");
            return isArrayReference && !compiled.contains("[") ? MISMATCH : 0;
        }
        boolean declaratorMissing = (written.contains("*") && !compiled.contains("*"))
                || (written.contains("&") && !compiled.contains("&"));
        if (declaratorMissing) {
            return MISMATCH;
        }
        boolean sameDeclarator = declarator(written).equals(declarator(compiled));
        Set<String> fundamental = Keywords.fundamentalType(written);
        if (!fundamental.isEmpty()) {
            return sameDeclarator && fundamental.equals(Keywords.fundamentalType(compiled)) ? 2 : MISMATCH;
        }
        List<String> names = compiled.stream()
                .filter(word -> !CV_QUALIFIERS.contains(word) && !word.equals("*") && !word.equals("&"))
                .toList();
        // "string" and "wstring" are aliases of "basic_string".
        String name = names.isEmpty() ? "" : names.get(names.size() - 1);
        boolean sameName = written.contains(name)
                || (name.startsWith("basic_") && written.stream().anyMatch(word -> word.endsWith(name.substring(6))));
        if (!sameName && names.contains("std") && isStandardTemplate(written)) {
            return MISMATCH;
        }
        return sameName && sameDeclarator ? 2 : 0;
    }

    /** Such as "std::vector&lt;T&gt;", but none of the library's alias templates, nor a member type. */
    private static boolean isStandardTemplate(List<String> written) {
        int angle = written.indexOf("<");
        return angle >= 3
                && written.get(angle - 3).equals("std")
                && !written.get(angle - 1).matches(".*(_t|_sequence|_sequence_for|_constant)")
                && written.lastIndexOf("::") < angle;
    }

    /** The stars and ampersands of a type, and whether what they refer to is const. */
    private static String declarator(List<String> type) {
        StringBuilder declarator = new StringBuilder();
        boolean constant = false;
        for (String word : type) {
            if (word.equals("*") || word.equals("&")) {
                declarator.append(constant ? "const" : "").append(word);
                constant = false;
            }
            constant |= word.equals("const");
        }
        return declarator.toString();
    }

    /** The tokens of each parameter, without template arguments, attributes and default. "#" marks a directive. */
    private static List<List<String>> writtenParameters(SourceDefinition function) {
        Tokens tokens = function.tokens;
        int close = tokens.partner(function.parameters);
        List<List<String>> parameters = new ArrayList<>();
        List<String> type = new ArrayList<>();
        boolean inDefault = false;
        for (int token = tokens.pastAttributes(function.parameters + 1); token < close; ) {
            inDefault |= tokens.kind(token) == '=';
            if (tokens.hasFlag(token, Tokens.AFTER_DIRECTIVE)) {
                type.add("#");
            }
            if (tokens.kind(token) == ',') {
                parameters.add(type);
                type = new ArrayList<>();
                inDefault = false;
            } else if (!inDefault) {
                type.add(tokens.text(token));
            }
            int afterAngles = tokens.kind(token) == '<' ? tokens.afterAngles(token) : Tokens.NONE;
            token = tokens.pastAttributes(Math.max(afterAngles, tokens.after(token)));
        }
        if (!parameters.isEmpty() || !(type.isEmpty() || type.equals(List.of("void")))) {
            parameters.add(type);
        }
        return parameters;
    }

    private static List<String> words(String text) {
        return WORD_OR_DECLARATOR
                .matcher(text.replace("(anonymous namespace)", ""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
