package dev.sledlens.demangle;

/** Takes the template arguments out of a readable name. */
public final class TemplateArguments {
    private static final String OPERATOR = "operator";

    private TemplateArguments() {}

    /** Gives "Stack::push(int)" for "Stack&lt;int&gt;::push(int)". */
    public static String removedFrom(String name) {
        return replacedIn(name, 0, "");
    }

    /** Puts an ellipsis in place of each list of arguments that is longer than {@code maxLength}. */
    static String collapsedIn(String name, int maxLength) {
        return replacedIn(name, maxLength + "<>".length(), "<…>");
    }

    static boolean startAt(String name, int at) {
        return name.charAt(at) == '<' && !isPartOfOperator(name, at);
    }

    /** The index after the bracket that closes the one at {@code start}, or the name's length if none does. */
    static int end(String name, int start) {
        int depth = 1;
        int at = start + 1;
        for (; at < name.length() && depth > 0; at++) {
            if (startAt(name, at)) {
                depth++;
            } else if (name.charAt(at) == '>' && name.charAt(at - 1) != '-') {
                depth--;
            }
        }
        return at;
    }

    private static String replacedIn(String name, int maxKept, String replacement) {
        StringBuilder rest = new StringBuilder(name.length());
        int at = 0;
        while (at < name.length()) {
            if (startAt(name, at)) {
                int end = end(name, at);
                rest.append(end - at <= maxKept ? name.substring(at, end) : replacement);
                at = end;
            } else {
                rest.append(name.charAt(at++));
            }
        }
        return rest.toString();
    }

    /** In "operator<<int>" the second bracket opens the arguments of a comparison. */
    private static boolean isPartOfOperator(String name, int at) {
        boolean endsShift = at + 1 == name.length() || "<=( ".indexOf(name.charAt(at + 1)) >= 0;
        return name.startsWith(OPERATOR, at - OPERATOR.length())
                || (endsShift && name.startsWith(OPERATOR + "<", at - OPERATOR.length() - 1));
    }
}
