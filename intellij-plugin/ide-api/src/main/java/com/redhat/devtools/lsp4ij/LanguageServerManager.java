package com.redhat.devtools.lsp4ij;

import com.intellij.openapi.project.Project;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

public class LanguageServerManager {
    public static native LanguageServerManager getInstance(Project project);

    public native void start(String languageServerId);

    public native CompletableFuture<@Nullable LanguageServerItem> getLanguageServer(String languageServerId);
}
