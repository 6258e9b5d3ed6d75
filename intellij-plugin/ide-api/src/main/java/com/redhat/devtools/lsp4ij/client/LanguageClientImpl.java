package com.redhat.devtools.lsp4ij.client;

import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.ServerStatus;

public class LanguageClientImpl {
    public LanguageClientImpl(Project project) {}

    public native Project getProject();

    public native void handleServerStatusChanged(ServerStatus serverStatus);
}
