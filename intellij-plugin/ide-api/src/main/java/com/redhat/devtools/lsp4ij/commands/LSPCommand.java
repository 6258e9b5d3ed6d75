package com.redhat.devtools.lsp4ij.commands;

import org.eclipse.lsp4j.Command;
import org.jspecify.annotations.Nullable;

public class LSPCommand extends Command {
    public native <T> @Nullable T getArgumentAt(int index, Class<T> type);
}
