package dev.sledlens.intellij;

import com.intellij.ide.impl.TrustedProjects;
import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.LanguageServerEnablementSupport;
import com.redhat.devtools.lsp4ij.LanguageServerFactory;
import com.redhat.devtools.lsp4ij.client.LanguageClientImpl;
import com.redhat.devtools.lsp4ij.client.features.LSPClientFeatures;
import com.redhat.devtools.lsp4ij.server.StreamConnectionProvider;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** Tells LSP4IJ whether and how to start the server for a project. */
public final class SledlensServerFactory implements LanguageServerFactory, LanguageServerEnablementSupport {
    /** The id of the {@code <server>} in plugin.xml. */
    static final String SERVER_ID = "sledlens";

    /** LSP4IJ does not ask whether a project is trusted. */
    @Override
    public boolean isEnabled(Project project) {
        return TrustedProjects.isTrusted(project) && ProjectState.of(project).enabled;
    }

    /** LSP4IJ also calls this without a project, when it registers the server. */
    @Override
    public void setEnabled(boolean enabled, @Nullable Project project) {
        if (project != null) {
            ProjectState.of(project).enabled = enabled;
        }
    }

    /** The Language Servers window can start a server that is not enabled, so trust is checked again. */
    @Override
    public StreamConnectionProvider createConnectionProvider(Project project) {
        if (!TrustedProjects.isTrusted(project)) {
            throw new IllegalStateException("Sledlens starts nothing in a project that is not trusted");
        }
        return new ServerProcess();
    }

    @Override
    public LanguageClientImpl createLanguageClient(Project project) {
        return new StatusClient(project);
    }

    @Override
    public Class<? extends LanguageServer> getServerInterface() {
        return Protocol.class;
    }

    @Override
    public LSPClientFeatures createClientFeatures() {
        return new LSPClientFeatures().setCodeLensFeature(new LensAction.Lenses());
    }
}
