package dev.sledlens.intellij;

import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.LanguageServerFactory;
import com.redhat.devtools.lsp4ij.server.StreamConnectionProvider;

/** Tells LSP4IJ how to start the server for a project. */
public final class SledlensServerFactory implements LanguageServerFactory {
    /** The id of the {@code <server>} in plugin.xml. */
    static final String SERVER_ID = "sledlens";

    @Override
    public StreamConnectionProvider createConnectionProvider(Project project) {
        return new ServerProcess();
    }
}
