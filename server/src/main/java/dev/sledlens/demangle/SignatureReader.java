package dev.sledlens.demangle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Takes a parsed C++ name, or a Rust path, apart into a {@link FunctionSignature}. */
final class SignatureReader {
    private final Function<Node, String> printer;

    SignatureReader(Function<Node, String> printer) {
        this.printer = printer;
    }

    /** The type in "&lt;a::Type as b::Trait&gt;::f" counts as scopes, and so does the trait. */
    static FunctionSignature ofPath(String path, String baseName) {
        List<String> names = List.of(path.split("[^\\p{L}\\p{N}_]+", -1));
        int own = names.lastIndexOf(baseName);
        return new FunctionSignature(own < 0 ? names : names.subList(0, own), baseName, null, "", false);
    }

    FunctionSignature read(Node symbol, String baseName) {
        Node function = symbol;
        while (function.kind == Node.Kind.DECORATED) {
            function = function.child(0);
        }
        List<String> names = new ArrayList<>();
        addNames(function, names);
        List<String> scopes = names.subList(0, names.size() - 1);
        if (function.kind != Node.Kind.FUNCTION) {
            return new FunctionSignature(scopes, baseName, null, "", false);
        }
        Node own = function.child(0);
        while (own.kind == Node.Kind.LOCAL) {
            own = own.child(1);
        }
        return new FunctionSignature(
                scopes,
                baseName,
                split(plain(function.child(2))),
                plain(function.child(3)),
                own.kind == Node.Kind.TEMPLATE);
    }

    private void addNames(Node name, List<String> names) {
        switch (name.kind) {
            case FUNCTION, TEMPLATE, DECORATED -> addNames(name.child(0), names);
            case NESTED, LOCAL -> {
                addNames(name.child(0), names);
                addNames(name.child(1), names);
            }
            default -> {
                // An abbreviation such as "Sa" prints with its scope: "std::allocator".
                String text = plain(name);
                names.addAll(text.startsWith("std::") ? List.of(text.split("::", -1)) : List.of(text));
            }
        }
    }

    private String plain(Node node) {
        return TemplateArguments.removedFrom(printer.apply(node));
    }

    /** The list is printed whole because a pack in it expands to several parameters, or to none. */
    private static List<String> split(String parameters) {
        List<String> types = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < parameters.length(); i++) {
            char c = parameters.charAt(i);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (c == ',' && depth == 0) {
                types.add(parameters.substring(start, i).strip());
                start = i + 1;
            }
        }
        if (!parameters.isEmpty()) {
            types.add(parameters.substring(start).strip());
        }
        return types;
    }
}
