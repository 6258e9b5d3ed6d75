package dev.sledlens.demangle;

/** Decodes Rust's v0 mangling, writing as it reads, in the words of llvm-cxxfilt 22. */
final class RustV0 {
    /** By letter, from a to z. */
    private static final String[] BASIC_TYPES =
            "i8,bool,char,f64,str,f32,,u8,isize,usize,,i32,u32,i128,u128,_,,,i16,u16,(),...,,i64,u64,!".split(",", -1);

    private static final int CLOSURE = -1;
    private static final long MAX_BEFORE_DIGIT = Long.divideUnsigned(-1, 62);

    private final SymbolReader in;
    private final NameBuffer out;

    /** Where back references count from. */
    private int origin;

    private int boundLifetimes;

    /** In a part that is not shown, back references need not be followed. */
    private boolean hidden;

    /** Where the item's own identifier stands in the output. */
    private int baseFrom;

    private int baseTo;

    RustV0(SymbolReader in, NameBuffer out) {
        this.in = in;
        this.out = out;
    }

    /** Reads what follows "_R", up to any suffix. */
    void decode() {
        origin = in.position;
        boundLifetimes = 0;
        hidden = false;
        baseFrom = 0;
        baseTo = 0;
        path(false);
        if (!in.atEnd() && in.peek() != '.') {
            // The crate that instantiated the item.
            hiddenPath();
        }
    }

    /** Of the symbol just decoded. */
    String baseName() {
        return baseFrom == CLOSURE ? "{closure}" : out.text(baseFrom, baseTo);
    }

    private void path(boolean inType) {
        if (openPath(inType)) {
            out.append('>');
        }
    }

    /** Says whether the path ends in generic arguments, which it leaves for the caller to close. */
    private boolean openPath(boolean inType) {
        in.budget.descend();
        boolean open = false;
        int tag = in.next();
        switch (tag) {
            case 'C' -> {
                taggedNumber('s');
                ownIdentifier(inType);
            }
            case 'N' -> nested(inType);
            case 'M', 'X', 'Y' -> implementation(tag);
            case 'I' -> {
                path(inType);
                out.append(inType ? "<" : "::<");
                for (int count = 0; hasNext(count, ", "); count++) {
                    genericArgument();
                }
                open = true;
            }
            case 'B' -> {
                int resume = followBackReference();
                open = !hidden && openPath(inType);
                in.position = resume;
            }
            default -> throw new Undecodable();
        }
        in.budget.ascend();
        return open;
    }

    private void hiddenPath() {
        boolean wasHidden = hidden;
        int start = out.length();
        hidden = true;
        path(true);
        hidden = wasHidden;
        in.budget.discard(out.length() - start);
        out.truncate(start);
    }

    private void nested(boolean inType) {
        int namespace = in.next();
        path(inType);
        long number = taggedNumber('s');
        if (SymbolReader.isLower(namespace)) {
            if (!takeEmptyIdentifier()) {
                out.append(':', ':');
                ownIdentifier(inType);
            }
            return;
        }
        Undecodable.unless(SymbolReader.isUpper(namespace));
        out.append("::{");
        out.append(namespace == 'C' ? "closure" : namespace == 'S' ? "shim" : Character.toString(namespace));
        if (!takeEmptyIdentifier()) {
            out.append(':');
            identifier();
        }
        out.append('#');
        out.append(Long.toUnsignedString(number));
        out.append('}');
        if (namespace == 'C' && !inType) {
            baseFrom = CLOSURE;
        }
    }

    private void implementation(int tag) {
        if (tag != 'Y') {
            taggedNumber('s');
            hiddenPath();
        }
        out.append('<');
        type();
        if (tag != 'M') {
            out.append(" as ");
            path(true);
        }
        out.append('>');
    }

    private void genericArgument() {
        if (in.take('L')) {
            lifetime(number());
        } else if (in.take('K')) {
            constant();
        } else {
            type();
        }
    }

    private void constant() {
        in.budget.descend();
        if (in.take('B')) {
            int resume = followBackReference();
            if (!hidden) {
                constant();
            }
            in.position = resume;
        } else {
            RustConstant.decode(in, out);
        }
        in.budget.ascend();
    }

    private void type() {
        in.budget.descend();
        int tag = in.next();
        switch (tag) {
            case 'A', 'S' -> {
                out.append('[');
                type();
                if (tag == 'A') {
                    out.append(';', ' ');
                    constant();
                }
                out.append(']');
            }
            case 'T' -> {
                out.append('(');
                out.append(types() == 1 ? ",)" : ")");
            }
            case 'R', 'Q' -> reference(tag == 'Q');
            case 'P', 'O' -> {
                out.append(tag == 'P' ? "*const " : "*mut ");
                type();
            }
            case 'F' -> functionPointer();
            case 'D' -> traitObject();
            case 'B' -> {
                int resume = followBackReference();
                if (!hidden) {
                    type();
                }
                in.position = resume;
            }
            case 'C', 'N', 'M', 'X', 'Y', 'I' -> {
                in.position--;
                path(true);
            }
            default -> {
                Undecodable.unless(SymbolReader.isLower(tag) && !BASIC_TYPES[tag - 'a'].isEmpty());
                out.append(BASIC_TYPES[tag - 'a']);
            }
        }
        in.budget.ascend();
    }

    private int types() {
        int count = 0;
        for (; hasNext(count, ", "); count++) {
            type();
        }
        return count;
    }

    /** Reads the end of a list, or else writes the separator that its next element needs. */
    private boolean hasNext(int countSoFar, String separator) {
        if (in.take('E')) {
            return false;
        }
        out.append(countSoFar == 0 ? "" : separator);
        return true;
    }

    private void reference(boolean mutable) {
        out.append('&');
        long lifetime = in.take('L') ? number() : 0;
        if (lifetime != 0) {
            lifetime(lifetime);
            out.append(' ');
        }
        out.append(mutable ? "mut " : "");
        type();
    }

    private void functionPointer() {
        int outerLifetimes = bindLifetimes();
        out.append(in.take('U') ? "unsafe " : "");
        if (in.take('K')) {
            out.append("extern \"");
            if (in.take('C')) {
                out.append('C');
            } else {
                for (int i = skipIdentifier(); i < in.position; i++) {
                    out.append(in.bytes[i] == '_' ? '-' : (char) in.bytes[i]);
                }
            }
            out.append('"', ' ');
        }
        out.append("fn(");
        types();
        out.append(')');
        if (!in.take('u')) {
            out.append(" -> ");
            type();
        }
        boundLifetimes = outerLifetimes;
    }

    private void traitObject() {
        out.append("dyn ");
        int outerLifetimes = bindLifetimes();
        for (int count = 0; hasNext(count, " + "); count++) {
            boolean open = openPath(true);
            for (; in.take('p'); open = true) {
                out.append(open ? ", " : "<");
                identifier();
                out.append(" = ");
                type();
            }
            out.append(open ? ">" : "");
        }
        boundLifetimes = outerLifetimes;
        in.expect('L');
        long lifetime = number();
        if (lifetime != 0) {
            out.append(" + ");
            lifetime(lifetime);
        }
    }

    /** Returns how many were bound before. */
    private int bindLifetimes() {
        int outer = boundLifetimes;
        long count = taggedNumber('G');
        Undecodable.unless(count >= 0 && count < in.bytes.length);
        in.budget.spend((int) count);
        for (int i = 0; i < count; i++) {
            out.append(i == 0 ? "for<" : ", ");
            boundLifetimes++;
            lifetime(1);
        }
        out.append(count == 0 ? "" : "> ");
        return outer;
    }

    /** Index 1 is the lifetime that was bound last. */
    private void lifetime(long index) {
        Undecodable.unless(index >= 0 && index <= boundLifetimes);
        int ordinal = boundLifetimes - (int) index;
        out.append('\'', index == 0 ? '_' : (char) ('a' + Math.min(ordinal, 25)));
        if (index != 0 && ordinal > 25) {
            out.append(Integer.toString(ordinal - 25));
        }
    }

    /** Moves to the target, and returns the position to come back to. */
    private int followBackReference() {
        long target = number();
        int resume = in.position;
        Undecodable.unless(target >= 0 && target < resume - origin);
        in.position = origin + (int) target;
        return resume;
    }

    private void ownIdentifier(boolean inType) {
        int start = out.length();
        identifier();
        if (!inType) {
            baseFrom = start;
            baseTo = out.length();
        }
    }

    private boolean takeEmptyIdentifier() {
        return in.take("0_") || in.take('0');
    }

    private void identifier() {
        boolean encoded = in.take('u');
        int start = skipIdentifier();
        if (encoded) {
            Punycode.decode(in.bytes, start, in.position, out, in.budget);
        } else {
            out.append(in.bytes, start, in.position);
        }
    }

    /** Returns where its text starts. */
    private int skipIdentifier() {
        int length = in.take('0') ? 0 : in.decimal();
        in.take('_');
        int start = in.skip(length);
        for (int i = start; i < in.position; i++) {
            Undecodable.unless(in.bytes[i] == '_' || digitValue(in.bytes[i]) >= 0);
        }
        return start;
    }

    /** 0 if the tag is absent, else one more than the number. */
    private long taggedNumber(char tag) {
        return in.take(tag) ? number() + 1 : 0;
    }

    /** Unsigned, in base 62. */
    private long number() {
        int start = in.position;
        long value = 0;
        for (int letter = in.next(); letter != '_'; letter = in.next()) {
            int digit = digitValue(letter);
            Undecodable.unless(digit >= 0 && Long.compareUnsigned(value, MAX_BEFORE_DIGIT) <= 0);
            in.budget.spend(1);
            value = value * 62 + digit;
        }
        return in.position - start == 1 ? 0 : value + 1;
    }

    private static int digitValue(int letter) {
        if (SymbolReader.isLower(letter)) {
            return letter - 'a' + 10;
        }
        if (SymbolReader.isUpper(letter)) {
            return letter - 'A' + 36;
        }
        return SymbolReader.isDigit(letter) ? letter - '0' : -1;
    }
}
