package dev.sledlens.intellij;

import com.intellij.execution.configurations.GeneralCommandLine;
import com.intellij.openapi.application.PathManager;
import com.intellij.util.EnvironmentUtil;
import com.redhat.devtools.lsp4ij.server.OSProcessStreamConnectionProvider;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The server that comes with the plugin. Only for this kind of provider does LSP4IJ log standard error. */
final class ServerProcess extends OSProcessStreamConnectionProvider {
    ServerProcess() {
        super(commandLine(List.of("lsp")).withWorkDirectory(serverFolder().toString()));
        Thread maker = new Thread(jar()::makeClassArchive, "Sledlens class-data archive");
        maker.setDaemon(true);
        maker.start();
    }

    @Override
    public Object getExperimentalFeaturesPOJO() {
        return Map.of("sledlensStatus", true);
    }

    /** LSP4IJ decodes the protocol with the command line's charset. */
    static GeneralCommandLine commandLine(List<String> arguments) {
        ServerJar jar = jar();
        return new GeneralCommandLine(jar.command(arguments))
                .withParentEnvironmentType(GeneralCommandLine.ParentEnvironmentType.NONE)
                .withEnvironment(jar.environment())
                .withCharset(StandardCharsets.UTF_8);
    }

    private static ServerJar jar() {
        return new ServerJar(serverFolder(), EnvironmentUtil.getEnvironmentMap());
    }

    /** The server is beside lib/ and not in it, where the IDE would load its lsp4j in place of LSP4IJ's. */
    private static Path serverFolder() {
        String pluginJar = Objects.requireNonNull(
                PathManager.getJarPathForClass(ServerProcess.class), "The IDE cannot tell where Sledlens is installed");
        return Path.of(pluginJar).resolve("../../server").normalize();
    }
}
