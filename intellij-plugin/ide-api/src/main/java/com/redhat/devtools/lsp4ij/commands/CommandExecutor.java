package com.redhat.devtools.lsp4ij.commands;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

public final class CommandExecutor {
    private CommandExecutor() {}

    public record LSPCommandResponse(boolean exists, @Nullable CompletableFuture<Object> response) {}

    public static native LSPCommandResponse executeCommand(LSPCommandContext context);
}
