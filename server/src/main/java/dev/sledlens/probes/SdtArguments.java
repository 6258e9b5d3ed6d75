package dev.sledlens.probes;

import java.util.ArrayList;
import java.util.List;

/**
 * Splits the argument string of a SystemTap note. Spaces part the operands, but also occur inside them: {@code 8@[sp,
 * 16]} on ARM, {@code 4@DWORD PTR [rbp-4]} in Intel syntax.
 */
final class SdtArguments {
    private SdtArguments() {}

    /** The first operands, up to a limit. */
    static List<String> split(String text, int limit) {
        List<String> operands = new ArrayList<>();
        int start = 0;
        // Early headers wrote a colon for no arguments.
        while (start < text.length() && operands.size() < limit && !text.equals(":")) {
            if (text.charAt(start) == ' ') {
                start++;
            } else {
                int end = operandEnd(text, start);
                operands.add(text.substring(start, end).stripTrailing());
                start = end;
            }
        }
        return operands;
    }

    /** An operand with a size runs to the next size. Probes in assembly have none, and there only brackets tell. */
    private static int operandEnd(String text, int start) {
        boolean sized = hasSize(text, start);
        int depth = 0;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '[' || c == '(') {
                depth++;
            } else if (c == ']' || c == ')') {
                depth--;
            } else if (c == ' ' && (hasSize(text, at + 1) || (!sized && depth <= 0))) {
                return at;
            }
        }
        return text.length();
    }

    /** A size is {@code 8@}, {@code -4@} if signed, or {@code 8f@} if floating-point. */
    private static boolean hasSize(String text, int start) {
        int digits = text.startsWith("-", start) ? start + 1 : start;
        int at = digits;
        while (at < text.length() && Character.isDigit(text.charAt(at))) {
            at++;
        }
        return at > digits && (text.startsWith("@", at) || text.startsWith("f@", at));
    }
}
