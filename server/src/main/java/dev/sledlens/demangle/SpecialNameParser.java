package dev.sledlens.demangle;

/** Reads the names of what a compiler makes by itself: tables, thunks, guards and initializers. */
final class SpecialNameParser {
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    SpecialNameParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    Node read(boolean nameOnly) {
        return in.next() == 'T' ? afterT(nameOnly) : afterG();
    }

    private Node afterT(boolean nameOnly) {
        int letter = in.next();
        return switch (letter) {
            case 'V' -> nodes.decorated("vtable for %", parser.types.type());
            case 'T' -> nodes.decorated("VTT for %", parser.types.type());
            case 'I' -> nodes.decorated("typeinfo for %", parser.types.type());
            case 'S' -> nodes.decorated("typeinfo name for %", parser.types.type());
            case 'A' -> nodes.decorated("template parameter object for %", parser.templates.argument());
            case 'W' -> nodes.decorated("thread-local wrapper routine for %", parser.names.name(null));
            case 'H' -> nodes.decorated("thread-local initialization routine for %", parser.names.name(null));
            case 'C' -> {
                Node derived = parser.types.type();
                skipOffset();
                yield nodes.pattern("construction vtable for %-in-%", parser.types.type(), derived);
            }
            case 'c' -> {
                skipAdjustment(in.next());
                skipAdjustment(in.next());
                yield nodes.decorated("covariant return thunk to %", parser.encoding(nameOnly));
            }
            default -> {
                skipAdjustment(letter);
                yield nodes.decorated(
                        letter == 'v' ? "virtual thunk to %" : "non-virtual thunk to %", parser.encoding(nameOnly));
            }
        };
    }

    private Node afterG() {
        return switch (in.next()) {
            case 'V' -> nodes.decorated("guard variable for %", parser.names.name(null));
            case 'R' -> {
                Node name = parser.names.name(null);
                int start = in.position;
                while (in.atDigit() || SymbolReader.isUpper(in.peek())) {
                    in.next();
                }
                Undecodable.unless(in.take('_') || in.position == start);
                yield nodes.decorated("reference temporary for %", name);
            }
            case 'I' -> {
                Undecodable.unless(in.peek() == 'W');
                yield nodes.decorated("initializer for module %", parser.unqualified.module(Node.NOTHING));
            }
            default -> throw new Undecodable();
        };
    }

    private void skipAdjustment(int kind) {
        Undecodable.unless(kind == 'h' || kind == 'v');
        skipOffset();
        if (kind == 'v') {
            skipOffset();
        }
    }

    private void skipOffset() {
        in.take('n');
        Undecodable.unless(in.skipDigits());
        in.expect('_');
    }
}
