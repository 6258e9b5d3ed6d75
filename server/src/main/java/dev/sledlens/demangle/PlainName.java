package dev.sledlens.demangle;

/** Finds the identifier in a symbol that is not mangled. */
final class PlainName {
    private PlainName() {}

    static String base(String symbol) {
        int bracket = symbol.indexOf('[');
        int space = symbol.indexOf(' ');
        boolean objectiveC = bracket > 0 && space > bracket && "+-".indexOf(symbol.charAt(bracket - 1)) >= 0;
        // A leading dot marks a function's entry point on PowerPC.
        int start = objectiveC ? space + 1 : symbol.startsWith(".") ? 1 : 0;
        String delimiters = objectiveC ? ":]" : ".@";
        int end = start;
        while (end < symbol.length() && delimiters.indexOf(symbol.charAt(end)) < 0) {
            end++;
        }
        return end == start ? symbol : symbol.substring(start, end);
    }
}
