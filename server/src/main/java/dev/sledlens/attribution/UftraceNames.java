package dev.sledlens.attribution;

import dev.sledlens.demangle.QualifiedName;
import dev.sledlens.demangle.TemplateArguments;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells a C++ function as uftrace's own demangler does. */
final class UftraceNames {
    private static final String ANONYMOUS = "_GLOBAL__N_1::";
    private static final Pattern ABI_TAG = Pattern.compile("\\[abi:(\\w++)]");
    private static final Pattern CONVERSION = Pattern.compile("\\boperator (?!(new|delete|co_await)\\b)[^(]++");
    private static final Pattern LAMBDA = Pattern.compile("'lambda(\\d{0,6})'");
    private static final Pattern INNERMOST_PARAMETERS =
            Pattern.compile("(?<!\\boperator)\\([^()]*+\\)( const| volatile| &&?)*+");
    private static final Pattern RETURN_TYPE = Pattern.compile("^.*(?<!\\boperator) ");

    private UftraceNames() {}

    /** Gives "serve::$_0::operator()" for "int serve&lt;int&gt;(int)::'lambda'(char)::operator()(char) const". */
    static String of(String demangled) {
        String name = TemplateArguments.removedFrom(demangled.replace(QualifiedName.ANONYMOUS, ANONYMOUS));
        name = ABI_TAG.matcher(name).replaceAll("::$1");
        name = CONVERSION.matcher(name).replaceAll("operator(cast)");
        for (Matcher parameters = INNERMOST_PARAMETERS.matcher(name); parameters.find(); parameters.reset(name)) {
            name = parameters.replaceAll("");
        }
        name = RETURN_TYPE.matcher(name).replaceFirst("");
        // The second lambda of a function is 'lambda0'.
        return LAMBDA.matcher(name)
                .replaceAll(lambda -> "\\$_" + (lambda.group(1).isEmpty() ? 0 : Integer.parseInt(lambda.group(1)) + 1));
    }
}
