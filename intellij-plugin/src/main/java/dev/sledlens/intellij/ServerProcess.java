package dev.sledlens.intellij;

import com.intellij.openapi.application.PathManager;
import com.redhat.devtools.lsp4ij.server.ProcessStreamConnectionProvider;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The server that comes with the plugin, run in its own folder on the IDE's Java. */
final class ServerProcess extends ProcessStreamConnectionProvider {
    /** Java names files in the locale's encoding. Only in a UTF-8 locale can it open every path. */
    private static final Map<String, String> UTF8_LOCALE = Map.of("LC_ALL", "C.UTF-8");

    ServerProcess() {
        super(List.of(java(), "@jvm.options", "-jar", "sledlens.jar", "lsp"), serverFolder(), UTF8_LOCALE);
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", File.separatorChar == '\\' ? "java.exe" : "java")
                .toString();
    }

    /** The server is beside lib/ and not in it, where the IDE would load its lsp4j in place of LSP4IJ's. */
    private static String serverFolder() {
        String pluginJar = Objects.requireNonNull(
                PathManager.getJarPathForClass(ServerProcess.class), "The IDE cannot tell where Sledlens is installed");
        return Path.of(pluginJar).resolve("../../server").normalize().toString();
    }
}
