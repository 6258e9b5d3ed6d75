package dev.sledlens.demangle;

import org.jspecify.annotations.Nullable;

/** The C++ types that have a fixed code. None of them counts as a substitution. */
final class BuiltinTypes {
    private static final @Nullable Node[] PLAIN = table("v void,w wchar_t,b bool,c char,a signed char,h unsigned char,"
            + "s short,t unsigned short,i int,j unsigned int,l long,m unsigned long,x long long,y unsigned long long,"
            + "n __int128,o unsigned __int128,f float,d double,e long double,g __float128,z ...");
    private static final @Nullable Node[] AFTER_D = table("d decimal64,e decimal128,f decimal32,h half,i char32_t,"
            + "s char16_t,u char8_t,a auto,c decltype(auto),n std::nullptr_t");
    private static final @Nullable Node[] FIXED_POINT =
            table("s short ,t unsigned short ,i ,j unsigned ,l long ,m unsigned long ");

    private BuiltinTypes() {}

    private static @Nullable Node[] table(String entries) {
        @Nullable Node[] table = new Node[26];
        for (String entry : entries.split(",", -1)) {
            table[entry.charAt(0) - 'a'] = Node.constant(entry.substring(2));
        }
        return table;
    }

    private static @Nullable Node find(@Nullable Node[] table, int letter) {
        return SymbolReader.isLower(letter) ? table[letter - 'a'] : null;
    }

    static @Nullable Node of(int letter) {
        return find(PLAIN, letter);
    }

    /** Reads a type whose code starts with D, or else nothing. */
    static @Nullable Node readExtended(SymbolReader in, Nodes nodes) {
        Node simple = find(AFTER_D, in.peek(1));
        if (simple != null) {
            in.skip(2);
            return simple;
        }
        if (in.take("DF16b")) {
            return nodes.pattern("std::bfloat16_t");
        }
        if (in.take("DF")) {
            int start = in.position;
            in.skipDigits();
            Node bits = nodes.text(in, start);
            in.expect('_');
            return nodes.pattern("_Float%", bits);
        }
        if (in.take("DS")) {
            return nodes.pattern("_Sat %", fixedPoint(in, nodes));
        }
        return in.at("DA") || in.at("DR") ? fixedPoint(in, nodes) : null;
    }

    private static Node fixedPoint(SymbolReader in, Nodes nodes) {
        boolean accumulator = in.take("DA");
        Undecodable.unless(accumulator || in.take("DR"));
        Node size = find(FIXED_POINT, in.next());
        if (size == null) {
            throw new Undecodable();
        }
        return nodes.pattern(accumulator ? "%_Accum" : "%_Fract", size);
    }
}
