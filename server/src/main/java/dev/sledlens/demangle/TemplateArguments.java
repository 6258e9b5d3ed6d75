package dev.sledlens.demangle;

/** Takes the template arguments out of a readable name. */
public final class TemplateArguments {
    private static final String OPERATOR = "operator";

    private TemplateArguments() {}

    /** Gives "Stack::push(int)" for "Stack&lt;int&gt;::push(int)". */
    public static String removedFrom(String name) {
        StringBuilder rest = new StringBuilder(name.length());
        int depth = 0;
        for (int at = 0; at < name.length(); at++) {
            char c = name.charAt(at);
            if (c == '<' && !isPartOfOperator(name, at)) {
                depth++;
            } else if (depth == 0) {
                rest.append(c);
            } else if (c == '>' && name.charAt(at - 1) != '-') {
                depth--;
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
