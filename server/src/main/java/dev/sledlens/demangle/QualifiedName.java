package dev.sledlens.demangle;

import java.util.regex.Pattern;

/**
 * A readable name in the parts that people type or leave out, without ABI tags.
 *
 * @param readable all of it, as it is demangled
 * @param name such as "Stack&lt;int&gt;::push"; for a Rust method, its type and its own name
 * @param parameters with their parentheses; empty for C and Rust
 * @param qualifiers such as " const"
 */
public record QualifiedName(String readable, String name, String parameters, String qualifiers) {
    public static final String ANONYMOUS = "(anonymous namespace)::";

    private static final Pattern TAG = Pattern.compile("\\[abi:[^]]*+]");
    private static final Pattern QUALIFIERS = Pattern.compile("( const| volatile| restrict| &&?)*+");

    /** {@code symbol} has no suffix such as ".cold". */
    public static QualifiedName of(String symbol) {
        String readable = TAG.matcher(Demangler.demangle(symbol)).replaceAll("");
        int close = readable.lastIndexOf(')');
        boolean hasParameters =
                close > 0 && QUALIFIERS.matcher(readable.substring(close + 1)).matches();
        int open = hasParameters ? opening(readable, close) : -1;
        if (open <= 0) {
            return new QualifiedName(readable, withoutImpl(readable).replace("::<", "<"), "", "");
        }
        return new QualifiedName(
                readable,
                withoutReturnType(readable.substring(0, open)),
                readable.substring(open, close + 1),
                readable.substring(close + 1));
    }

    /** Such as "Stack::push". */
    public String withoutArguments() {
        return TemplateArguments.removedFrom(name);
    }

    /** Whether it is a lambda or closure, or a method of a class inside a function. */
    public boolean isLocal() {
        String bare = TemplateArguments.removedFrom(name).replace(ANONYMOUS, "");
        int open = bare.indexOf('(');
        return bare.contains("{") || (open >= 0 && bare.lastIndexOf("::") > open);
    }

    private static int opening(String readable, int close) {
        int depth = 0;
        for (int at = close; at >= 0; at--) {
            depth += readable.charAt(at) == ')' ? 1 : readable.charAt(at) == '(' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }

    /** Only a function template's name begins with its return type. */
    private static String withoutReturnType(String head) {
        return head.endsWith(">") ? head.substring(ShortName.returnTypeEnd(head, head.length())) : head;
    }

    /** Rust writes a method as "&lt;Type as Trait&gt;::method". */
    private static String withoutImpl(String readable) {
        int end = readable.startsWith("<") ? TemplateArguments.end(readable, 0) : readable.length();
        if (end == readable.length()) {
            return readable;
        }
        int as = readable.lastIndexOf(" as ", end);
        return readable.substring(1, as < 0 ? end - 1 : as) + readable.substring(end);
    }
}
