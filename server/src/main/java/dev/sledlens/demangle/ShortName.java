package dev.sledlens.demangle;

/** Shortens the readable name of a template or of a Rust method, for a column or a label. Other names stay whole. */
public final class ShortName {
    /** Arguments as short as "Order, 64" are kept, since they tell instances apart. */
    private static final int MAX_ARGUMENTS = 16;

    private static final int MAX_PARAMETERS = 32;
    private static final String ANONYMOUS = "(anonymous namespace)";

    private ShortName() {}

    /** Gives "std::sort&lt;…&gt;(…)" for an instance of std::sort, and "Stack::drop" for its impl of Drop. */
    public static String of(String name) {
        if (name.indexOf('<') < 0) {
            return name;
        }
        String collapsed = TemplateArguments.collapsedIn(withoutImpl(name), MAX_ARGUMENTS);
        int open = parametersStart(collapsed);
        int close = collapsed.lastIndexOf(')');
        if (open <= 0 || close < open) {
            return collapsed;
        }
        // Only a function template's name begins with its return type.
        int start = collapsed.charAt(open - 1) == '>' ? returnTypeEnd(collapsed, open) : 0;
        boolean endsInLongParameters = close - open > MAX_PARAMETERS && collapsed.indexOf(")::", open) < 0;
        return endsInLongParameters
                ? collapsed.substring(start, open) + "(…" + collapsed.substring(close)
                : collapsed.substring(start);
    }

    /** Rust writes a method as "&lt;path::Type as path::Trait&gt;::method". */
    private static String withoutImpl(String name) {
        int end = name.startsWith("<") ? TemplateArguments.end(name, 0) : name.length();
        if (!name.startsWith("::", end)) {
            return name;
        }
        String impl = name.substring(1, end - 1);
        int as = impl.lastIndexOf(" as ");
        String type = as < 0 ? impl : impl.substring(0, as);
        return type.replaceAll("\\b\\w++::", "") + name.substring(end);
    }

    private static int parametersStart(String name) {
        for (int at = 0; at < name.length(); at++) {
            if (TemplateArguments.startAt(name, at)) {
                at = TemplateArguments.end(name, at) - 1;
            } else if (name.charAt(at) == '(' && !name.startsWith(ANONYMOUS, at)) {
                return at;
            }
        }
        return -1;
    }

    /** A lambda's name has spaces of its own, in the signature of the function around it. */
    static int returnTypeEnd(String name, int parameters) {
        int end = 0;
        int depth = 0;
        for (int at = 0; at < parameters && !name.startsWith("operator ", at); at++) {
            char c = name.charAt(at);
            if (TemplateArguments.startAt(name, at)) {
                at = TemplateArguments.end(name, at) - 1;
            } else if (c == '(' || c == ')') {
                depth += c == '(' ? 1 : -1;
            } else if (c == ' ' && depth == 0 && !name.startsWith(" const::", at)) {
                end = at + 1;
            }
        }
        return end;
    }
}
