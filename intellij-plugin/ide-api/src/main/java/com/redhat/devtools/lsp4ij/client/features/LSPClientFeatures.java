package com.redhat.devtools.lsp4ij.client.features;

public class LSPClientFeatures {
    public final native LSPClientFeatures setCodeLensFeature(LSPCodeLensFeature codeLensFeature);
}
