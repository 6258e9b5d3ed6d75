package dev.sledlens.attribution;

import dev.sledlens.demangle.QualifiedName;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells a C++ function as uftrace's own demangler does. */
final class UftraceNames {
    private static final String ANONYMOUS = "_GLOBAL__N_1::";
    private static final Pattern LAMBDA = Pattern.compile("'lambda(\\d{0,6})'");
    private static final Pattern INNERMOST_PARAMETERS =
            Pattern.compile("(?<!operator)\\([^()]*+\\)( const| volatile| &&?)*+");

    private UftraceNames() {}

    /** Gives "serve::$_0::operator()" for "serve(int)::'lambda'(char)::operator()". */
    static String of(String qualified) {
        String name = qualified.replace(QualifiedName.ANONYMOUS, ANONYMOUS);
        for (Matcher parameters = INNERMOST_PARAMETERS.matcher(name); parameters.find(); parameters.reset(name)) {
            name = parameters.replaceAll("");
        }
        // The second lambda of a function is 'lambda0'.
        return LAMBDA.matcher(name)
                .replaceAll(lambda -> "\\$_" + (lambda.group(1).isEmpty() ? 0 : Integer.parseInt(lambda.group(1)) + 1));
    }
}
