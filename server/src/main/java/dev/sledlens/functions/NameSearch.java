package dev.sledlens.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.TemplateArguments;
import dev.sledlens.model.FunctionName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Finds functions whose demangled or linkage name holds a text, whatever the letter case. Most words of a name stand
 * in its linkage name as they are, so only the few functions that have them all are demangled.
 */
public final class NameSearch {
    private static final int PIECE = 4096;
    private static final Pattern ABI_TAG = Pattern.compile("\\[abi:\\w+]");

    private final FunctionNameIndex index;
    private final String text;
    private final List<byte[]> literalWords = new ArrayList<>();

    public NameSearch(FunctionNameIndex index, String query) {
        this.index = index;
        text = squeeze(query);
        for (String word : query.toLowerCase(Locale.ROOT).split("[^a-z0-9_]+", -1)) {
            if (!word.isEmpty() && !(index.isMangled() && Demangler.mayComeFromEncoding(word))) {
                literalWords.add(word.getBytes(UTF_8));
            }
        }
    }

    /** Shortest names first: those are the closest matches. */
    public int[] find(int limit, Progress progress) {
        long[] lengths = new long[index.size()];
        Parallel.forEach((lengths.length + PIECE - 1) / PIECE, progress, piece -> {
            for (int i = piece * PIECE; i < Math.min((piece + 1) * PIECE, lengths.length); i++) {
                lengths[i] = hasLiteralWords(i) ? index.length(i) : -1;
            }
        });
        SortedKeys candidates = new SortedKeys(lengths);
        IntArrayList found = new IntArrayList();
        int batch = 256;
        for (int rank = candidates.ceiling(1);
                rank < lengths.length && found.size() < limit;
                rank += batch, batch *= 2) {
            int first = rank;
            boolean[] matches = new boolean[Math.min(batch, lengths.length - rank)];
            Parallel.forEach((matches.length + 255) / 256, progress, piece -> {
                for (int i = piece * 256; i < Math.min((piece + 1) * 256, matches.length); i++) {
                    matches[i] = matches(candidates.position(first + i));
                }
            });
            for (int i = 0; i < matches.length && found.size() < limit; i++) {
                if (matches[i]) {
                    found.add(candidates.position(first + i));
                }
            }
        }
        return found.toArray();
    }

    private boolean matches(int function) {
        FunctionName name = index.functionName(function);
        String symbol = name.symbol();
        return holds(squeeze(name.orUnnamed()), text)
                || (symbol != null && text.startsWith("_") && squeeze(symbol).contains(text));
    }

    /** People type "Stack::push" for the method of any instance, and no source spells out a tag like "[abi:cxx11]". */
    public static boolean holds(String name, String text) {
        if (name.contains(text)) {
            return true;
        }
        String untagged = name.contains("[abi:") ? ABI_TAG.matcher(name).replaceAll("") : name;
        return untagged.contains(text)
                || TemplateArguments.removedFrom(untagged).contains(text);
    }

    private boolean hasLiteralWords(int function) {
        for (byte[] word : literalWords) {
            if (!contains(index.page(function), index.start(function), index.length(function), word)) {
                return false;
            }
        }
        return true;
    }

    // Setting bit 5 lower-cases a letter. What else it confuses is sorted out on the demangled name.
    private static boolean contains(byte[] page, int start, int length, byte[] word) {
        int first = word[0] | 0x20;
        for (int at = start, last = start + length - word.length; at <= last; at++) {
            if ((page[at] | 0x20) == first) {
                int matched = 1;
                while (matched < word.length && (page[at + matched] | 0x20) == (word[matched] | 0x20)) {
                    matched++;
                }
                if (matched == word.length) {
                    return true;
                }
            }
        }
        return false;
    }

    /** People type "parse(int,int)" for "parse(int, int)". */
    private static String squeeze(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "");
    }
}
