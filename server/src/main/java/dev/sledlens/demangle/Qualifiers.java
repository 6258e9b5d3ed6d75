package dev.sledlens.demangle;

/** The qualifiers of a type or a member function, as a set of bits. */
final class Qualifiers {
    static final int LVALUE = 8;
    static final int RVALUE = 16;

    private static final int CONST = 1;
    private static final int VOLATILE = 2;
    private static final int RESTRICT = 4;
    private static final String[] WORDS = {" const", " volatile", " restrict", " &", " &&"};
    private static final Node[] TEXTS = new Node[1 << WORDS.length];

    static {
        for (int set = 0; set < TEXTS.length; set++) {
            StringBuilder text = new StringBuilder();
            for (int bit = 0; bit < WORDS.length; bit++) {
                text.append((set >> bit & 1) == 0 ? "" : WORDS[bit]);
            }
            TEXTS[set] = Node.constant(text.toString());
        }
    }

    private Qualifiers() {}

    static int read(SymbolReader in) {
        return (in.take('r') ? RESTRICT : 0) | (in.take('V') ? VOLATILE : 0) | (in.take('K') ? CONST : 0);
    }

    static Node text(int set) {
        return TEXTS[set];
    }
}
