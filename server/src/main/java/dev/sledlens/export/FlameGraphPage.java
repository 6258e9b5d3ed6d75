package dev.sledlens.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import dev.sledlens.view.ProfileView;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The flame graph as one HTML file that loads nothing, for a browser or an editor's panel. */
public final class FlameGraphPage {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    private FlameGraphPage() {}

    /** It holds no path of this machine. */
    public static String forSharing(ProfileView view) {
        return of(FlameGraph.of(view, null));
    }

    /** A click on a frame tells the editor where the function's source is. */
    public static String forEditor(ProfileView view, Function<Path, String> uris) {
        return of(FlameGraph.of(view, uris));
    }

    private static String of(FlameGraph graph) {
        String script = library("d3-hierarchy", "3.1.2") + library("d3-selection", "3.0.0") + text("flame-graph.js");
        Map<String, String> parts = Map.of(
                "style", text("flame-graph.css"),
                "script", script,
                "scriptHash", sha256(script),
                // Gson escapes "<", so no name can end the element that holds the data.
                "data", new Gson().toJson(graph));
        return PLACEHOLDER
                .matcher(text("flame-graph.html"))
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(found.group(1)))));
    }

    /** The licence asks that its text go with every copy. */
    private static String library(String name, String version) {
        String folder = "/META-INF/resources/webjars/" + name + "/" + version;
        return "/* " + text(folder + "/LICENSE") + "*/\n" + text(folder + "/dist/" + name + ".min.js");
    }

    /** A browser hashes a script with plain line feeds, whichever a checkout gave it. */
    private static String text(String resource) {
        try (InputStream in = Objects.requireNonNull(FlameGraphPage.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
