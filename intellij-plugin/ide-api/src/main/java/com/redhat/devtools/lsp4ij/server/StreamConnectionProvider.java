package com.redhat.devtools.lsp4ij.server;

import org.jspecify.annotations.Nullable;

public interface StreamConnectionProvider {
    default @Nullable Object getExperimentalFeaturesPOJO() {
        return null;
    }
}
