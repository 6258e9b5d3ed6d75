package dev.sledlens.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.demangle.Answer;
import dev.sledlens.demangle.Demangler;
import java.util.Arrays;
import java.util.List;

/** What the targets of both demanglers share. */
abstract class SymbolFuzzing implements FuzzTarget {
    private final Demangler reused = new Demangler();
    private final String[] fixtures;

    SymbolFuzzing(String... fixtures) {
        this.fixtures = fixtures;
    }

    @Override
    public List<byte[]> seeds() {
        return Answer.of(fixtures).stream().map(Answer::symbolBytes).toList();
    }

    @Override
    public void parse(byte[] input) {
        if (!Arrays.equals(reused.llvmName(input), new Demangler().llvmName(input))) {
            throw new AssertionError("the name depends on earlier symbols");
        }
        String symbol = new String(input, UTF_8);
        Demangler.demangle(symbol);
        Demangler.baseName(symbol);
    }
}
