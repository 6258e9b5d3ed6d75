package com.intellij.execution.configurations;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class GeneralCommandLine {
    public enum ParentEnvironmentType {
        NONE,
        SYSTEM,
        CONSOLE
    }

    private final ProcessBuilder process;
    private final Map<String, String> environment = new HashMap<>();
    private ParentEnvironmentType parent = ParentEnvironmentType.CONSOLE;
    private Charset charset = StandardCharsets.US_ASCII;

    public GeneralCommandLine(List<String> command) {
        process = new ProcessBuilder(command);
    }

    public GeneralCommandLine withWorkDirectory(String folder) {
        process.directory(new File(folder));
        return this;
    }

    public GeneralCommandLine withEnvironment(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    public GeneralCommandLine withParentEnvironmentType(ParentEnvironmentType type) {
        parent = type;
        return this;
    }

    public GeneralCommandLine withCharset(Charset given) {
        charset = given;
        return this;
    }

    public Charset getCharset() {
        return charset;
    }

    public ProcessBuilder toProcessBuilder() {
        if (parent == ParentEnvironmentType.NONE) {
            process.environment().clear();
        }
        process.environment().putAll(environment);
        return process;
    }
}
