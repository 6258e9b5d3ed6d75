package com.redhat.devtools.lsp4ij.client;

import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.ServerStatus;

public class LanguageClientImpl {
    private final Project project;

    public LanguageClientImpl(Project project) {
        this.project = project;
    }

    public Project getProject() {
        return project;
    }

    public native void handleServerStatusChanged(ServerStatus serverStatus);
}
