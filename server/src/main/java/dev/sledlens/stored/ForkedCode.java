package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.required;

import java.util.List;

/**
 * What a program's machine code shows of forked children that end in {@code _exit} or {@code exec}, and so never write
 * their buffer. A function is its ID.
 *
 * @param forkers the functions that call {@code fork}; empty if one that has no sleds does
 * @param functions those that such a child may run
 */
public record ForkedCode(List<Integer> forkers, List<Integer> functions) {
    public ForkedCode {
        forkers = List.copyOf(required(forkers, "forkers"));
        functions = List.copyOf(required(functions, "functions"));
    }
}
