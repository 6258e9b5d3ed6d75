package com.redhat.devtools.lsp4ij.commands;

import com.intellij.openapi.project.Project;
import org.eclipse.lsp4j.Command;
import org.jspecify.annotations.Nullable;

public class LSPCommandContext {
    public LSPCommandContext(Command command, Project project) {}

    public native LSPCommandContext setPreferredLanguageServerId(@Nullable String serverId);
}
