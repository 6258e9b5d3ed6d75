package dev.sledlens.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Finds the key or name that a misspelt one was meant to be. */
public final class Spelling {
    private static final int MAX_COMPARED = 64;

    private Spelling() {}

    static String nearest(String word, List<String> valid) {
        String nearest = valid.get(0);
        double least = Double.MAX_VALUE;
        for (String candidate : valid) {
            // As a share of the length, or the shortest key would be nearest to every abbreviation.
            double share = (double) distance(word, candidate) / Math.max(word.length(), candidate.length());
            if (share < least) {
                least = share;
                nearest = candidate;
            }
        }
        return nearest;
    }

    /** Whether the difference looks like a slip, as that of binary and binaries does. */
    static boolean isClose(String word, String valid) {
        return distance(word, valid) <= Math.min(3, valid.length() * 3 / 8) || swapsLetters(word, valid);
    }

    private static boolean swapsLetters(String word, String valid) {
        int at = Arrays.mismatch(word.toCharArray(), valid.toCharArray());
        return at >= 0
                && at + 2 <= word.length()
                && valid.equals(word.substring(0, at) + word.charAt(at + 1) + word.charAt(at) + word.substring(at + 2));
    }

    /** The edit distance, whatever the letter case. */
    public static int distance(String word, String valid) {
        String from = word.substring(0, Math.min(word.length(), MAX_COMPARED)).toLowerCase(Locale.ROOT);
        String to = valid.toLowerCase(Locale.ROOT);
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
