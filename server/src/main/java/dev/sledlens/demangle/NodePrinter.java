package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/**
 * Writes nodes as C++. A type has a head and a tail, which stand on either side of what is declared: "int (*" and
 * ")[3]". Any other node is all head.
 */
final class NodePrinter {
    private static final int NO_PACK = -1;

    private final NameBuffer out;
    private final Budget budget;

    /** The size of the first pack met in the expansion being printed, and the element whose turn it is. */
    private int packSize;

    private int packIndex;
    private boolean inTemplateArguments;

    /** Whether brackets within template arguments enclose this place, so that a ">" cannot end the arguments. */
    private boolean shielded;

    /** Counts the pieces whose text depended on where they stand. A name without any is copied when it recurs. */
    private int contextUses;

    /** Goes up when output is taken back, since the places of names in it are then void. */
    private int edition;

    NodePrinter(NameBuffer out, Budget budget) {
        this.out = out;
        this.budget = budget;
    }

    void printWhole(Node root) {
        packSize = NO_PACK;
        inTemplateArguments = false;
        shielded = false;
        edition = 1;
        print(root);
    }

    private void print(Node node) {
        head(node);
        if (node.mayHaveTail) {
            tail(node);
        }
    }

    private void head(Node node) {
        if (node.kind == Kind.TEXT) {
            out.append(node.text, node.from, node.to);
        } else if (node.edition == edition) {
            out.repeat(node.from, node.to);
        } else {
            compositeHead(node);
        }
    }

    private void compositeHead(Node node) {
        budget.descend();
        switch (node.kind) {
            case NESTED, TEMPLATE -> name(node);
            case LIST -> list(node);
            case FUNCTION -> function(node);
            case POINTER, LVALUE_REFERENCE, RVALUE_REFERENCE, MEMBER_POINTER -> indirectionHead(node);
            case QUALIFIED -> {
                head(node.child(0));
                head(node.child(1));
            }
            case ARRAY, TYPE_HEAD -> head(node.child(0));
            case FUNCTION_TYPE -> {
                head(node.child(0));
                out.append(' ');
            }
            case DECLARATION -> {
                headBeforeName(node.child(0));
                print(node.child(1));
                tail(node.child(0));
            }
            case PACK, FORWARD -> head(meaning(node));
            case EXPANSION -> expansion(node.child(0));
            case GREATER -> greater(node.child(0));
            default -> pattern(node);
        }
        budget.ascend();
    }

    private void tail(Node node) {
        if (!node.mayHaveTail) {
            return;
        }
        budget.descend();
        switch (node.kind) {
            case PACK, FORWARD -> tail(meaning(node));
            case QUALIFIED -> tail(node.child(0));
            case ARRAY -> {
                out.append(out.endsWith(']') ? "[" : " [");
                print(node.child(1));
                out.append(']');
                tail(node.child(0));
            }
            case FUNCTION_TYPE -> {
                parenthesized(node.child(1));
                tail(node.child(0));
                print(node.child(2));
            }
            default -> {
                Node target = collapsed(node).child(0);
                if (needsParentheses(shape(target))) {
                    out.append(')');
                }
                tail(target);
            }
        }
        budget.ascend();
    }

    private void name(Node node) {
        int start = out.length();
        int earlierContextUses = contextUses;
        print(node.child(0));
        if (node.kind == Kind.NESTED) {
            out.append(':', ':');
            print(node.child(1));
        } else {
            boolean wasInArguments = inTemplateArguments;
            inTemplateArguments = true;
            out.append('<');
            list(node.child(1));
            out.append('>');
            inTemplateArguments = wasInArguments;
        }
        if (contextUses == earlierContextUses) {
            node.from = start;
            node.to = out.length();
            node.edition = edition;
        }
    }

    private void list(Node list) {
        budget.spend(list.size());
        int start = out.length();
        for (int i = 0; i < list.size(); i++) {
            int beforeComma = out.length();
            if (beforeComma > start) {
                out.append(',', ' ');
            }
            int afterComma = out.length();
            Node element = list.child(i);
            if (element.precedence == Precedence.COMMA) {
                parenthesized(element);
            } else {
                print(element);
            }
            // An empty pack takes no comma.
            if (out.length() == afterComma) {
                out.truncate(beforeComma);
            }
        }
    }

    private void function(Node function) {
        Node result = function.child(1);
        if (result != Node.NOTHING) {
            headBeforeName(result);
        }
        print(function.child(0));
        parenthesized(function.child(2));
        tail(result);
        print(function.child(3));
    }

    private void headBeforeName(Node type) {
        head(type);
        Node inner = type;
        while (inner.mayHaveTail && !needsParentheses(inner.kind)) {
            budget.spend(1);
            inner = inner.kind == Kind.PACK ? meaning(inner) : inner.child(0);
        }
        if (!inner.mayHaveTail) {
            out.append(' ');
        }
    }

    private void indirectionHead(Node node) {
        Node indirection = collapsed(node);
        Node target = indirection.child(0);
        head(target);
        Kind shape = shape(target);
        if (node.kind == Kind.MEMBER_POINTER) {
            out.append(needsParentheses(shape) ? '(' : ' ');
            print(node.child(1));
            out.append("::*");
            return;
        }
        if (needsParentheses(shape)) {
            out.append(shape == Kind.ARRAY ? " (" : "(");
        }
        out.append(node.kind == Kind.POINTER ? '*' : '&');
        if (node.kind == Kind.RVALUE_REFERENCE && isRvalueThroughout(node, indirection)) {
            out.append('&');
        }
    }

    /** A reference to a reference is one reference: this finds the innermost. */
    private Node collapsed(Node indirection) {
        Node innermost = indirection;
        for (Node next = indirection; isReference(next); next = meaning(next.child(0))) {
            budget.spend(1);
            innermost = next;
        }
        return innermost;
    }

    private boolean isRvalueThroughout(Node outermost, Node innermost) {
        Node reference = outermost;
        while (reference != innermost && reference.kind == Kind.RVALUE_REFERENCE) {
            reference = meaning(reference.child(0));
        }
        return reference.kind == Kind.RVALUE_REFERENCE;
    }

    private static boolean isReference(Node type) {
        return type.kind == Kind.LVALUE_REFERENCE || type.kind == Kind.RVALUE_REFERENCE;
    }

    private static boolean needsParentheses(Kind target) {
        return target == Kind.ARRAY || target == Kind.FUNCTION_TYPE;
    }

    /** The kind of a type beneath its qualifiers, as far as tails are concerned. */
    private Kind shape(Node type) {
        if (!type.mayHaveTail) {
            return Kind.TEXT;
        }
        Node inner = meaning(type);
        while (inner.kind == Kind.QUALIFIED) {
            budget.spend(1);
            inner = meaning(inner.child(0));
        }
        return inner.kind;
    }

    /** What a template parameter stands for here. Any other node stands for itself. */
    private Node meaning(Node node) {
        Node meant = node;
        while (meant.kind == Kind.PACK || meant.kind == Kind.FORWARD) {
            budget.spend(1);
            meant = meant.kind == Kind.PACK ? currentElement(meant.child(0)) : meant.child(0);
        }
        return meant;
    }

    private Node currentElement(Node elements) {
        contextUses++;
        if (packSize == NO_PACK) {
            packSize = elements.size();
            packIndex = 0;
        }
        return packIndex < elements.size() ? elements.child(packIndex) : Node.NOTHING;
    }

    private void expansion(Node repeated) {
        int outerSize = packSize;
        int outerIndex = packIndex;
        int start = out.length();
        packSize = NO_PACK;
        print(repeated);
        if (packSize == NO_PACK) {
            out.append("...");
        } else if (packSize == 0) {
            budget.discard(out.length() - start);
            out.truncate(start);
            edition++;
        }
        for (packIndex = 1; packIndex < packSize; packIndex++) {
            out.append(',', ' ');
            print(repeated);
        }
        packSize = outerSize;
        packIndex = outerIndex;
    }

    private void greater(Node comparison) {
        contextUses++;
        if (shielded) {
            print(comparison);
        } else {
            parenthesized(comparison);
        }
    }

    private void parenthesized(Node node) {
        boolean wasShielded = shielded;
        shielded = inTemplateArguments;
        out.append('(');
        print(node);
        out.append(')');
        shielded = wasShielded;
    }

    private void pattern(Node node) {
        boolean wasShielded = shielded;
        boolean wasInArguments = inTemplateArguments;
        shielded |= node.kind == Kind.BRACKETED && inTemplateArguments;
        inTemplateArguments |= node.kind == Kind.ANGLED;
        String pattern = node.pattern;
        for (int i = 0, child = 0; i < pattern.length(); i++) {
            char letter = pattern.charAt(i);
            if (letter == '%') {
                print(node.child(child++));
            } else {
                out.append(letter);
            }
        }
        shielded = wasShielded;
        inTemplateArguments = wasInArguments;
    }
}
