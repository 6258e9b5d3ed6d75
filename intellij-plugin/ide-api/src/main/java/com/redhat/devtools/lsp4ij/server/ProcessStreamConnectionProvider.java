package com.redhat.devtools.lsp4ij.server;

import java.util.List;
import java.util.Map;

public abstract class ProcessStreamConnectionProvider implements StreamConnectionProvider {
    private final List<String> commands;
    private final String workingDirectory;
    private final Map<String, String> environment;

    public ProcessStreamConnectionProvider(
            List<String> commands, String workingDirectory, Map<String, String> environment) {
        this.commands = commands;
        this.workingDirectory = workingDirectory;
        this.environment = environment;
    }

    public List<String> getCommands() {
        return commands;
    }

    public String getWorkingDirectory() {
        return workingDirectory;
    }

    public Map<String, String> getUserEnvironmentVariables() {
        return environment;
    }
}
