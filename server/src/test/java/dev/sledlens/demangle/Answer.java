package dev.sledlens.demangle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.testing.TestData;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A symbol and what llvm-cxxfilt prints for it. */
public record Answer(String symbol, String name) {
    static Answer parse(String line) {
        int tab = line.indexOf('\t');
        return new Answer(line.substring(0, tab), line.substring(tab + 1));
    }

    public static List<Answer> of(String... fixtures) {
        return Arrays.stream(fixtures)
                .flatMap(fixture -> TestData.lines("demangle/" + fixture + ".tsv").stream())
                .map(Answer::parse)
                .toList();
    }

    public byte[] symbolBytes() {
        return symbol.getBytes(UTF_8);
    }

    String nameFrom(Demangler demangler) {
        return new String(demangler.llvmName(symbolBytes()), UTF_8);
    }

    /** The words of the name that a search of the symbol would not find. */
    List<String> addedWords() {
        String lowerCaseSymbol = symbol.toLowerCase(Locale.ROOT);
        return Arrays.stream(name.toLowerCase(Locale.ROOT).split("[^a-z0-9_]+"))
                .filter(word -> !lowerCaseSymbol.contains(word))
                .toList();
    }
}
