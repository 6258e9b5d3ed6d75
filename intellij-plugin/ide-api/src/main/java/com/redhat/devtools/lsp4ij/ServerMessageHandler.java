package com.redhat.devtools.lsp4ij;

import com.intellij.openapi.project.Project;
import org.eclipse.lsp4j.MessageParams;

public class ServerMessageHandler {
    public static native void showMessage(String title, MessageParams params, Project project);
}
