package com.redhat.devtools.lsp4ij.server;

import com.intellij.execution.configurations.GeneralCommandLine;

public class OSProcessStreamConnectionProvider implements StreamConnectionProvider {
    private final GeneralCommandLine commandLine;

    public OSProcessStreamConnectionProvider(GeneralCommandLine commandLine) {
        this.commandLine = commandLine;
    }

    public GeneralCommandLine getCommandLine() {
        return commandLine;
    }
}
