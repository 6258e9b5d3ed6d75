package dev.sledlens.record;

import java.util.List;
import java.util.Map;

/**
 * Undoes what the launcher and the clients change in the environment for Java's sake. For each such variable NAME they
 * set SLEDLENS_USER_NAME to "=" and the user's value, or to nothing if the user had none.
 */
final class UserEnvironment {
    private static final String PREFIX = "SLEDLENS_USER_";

    private UserEnvironment() {}

    static void restore(Map<String, String> environment) {
        for (String name : List.of("LC_ALL", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS")) {
            String kept = environment.remove(PREFIX + name);
            if (kept != null && kept.isEmpty()) {
                environment.remove(name);
            } else if (kept != null) {
                environment.put(name, kept.substring(1));
            }
        }
    }
}
