package com.redhat.devtools.lsp4ij;

import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.client.LanguageClientImpl;
import com.redhat.devtools.lsp4ij.client.features.LSPClientFeatures;
import com.redhat.devtools.lsp4ij.server.StreamConnectionProvider;
import org.eclipse.lsp4j.services.LanguageServer;

public interface LanguageServerFactory {
    StreamConnectionProvider createConnectionProvider(Project project);

    LanguageClientImpl createLanguageClient(Project project);

    Class<? extends LanguageServer> getServerInterface();

    LSPClientFeatures createClientFeatures();
}
