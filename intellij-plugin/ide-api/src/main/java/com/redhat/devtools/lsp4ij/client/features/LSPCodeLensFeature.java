package com.redhat.devtools.lsp4ij.client.features;

import com.intellij.codeInsight.codeVision.CodeVisionEntry;
import org.eclipse.lsp4j.CodeLens;
import org.jspecify.annotations.Nullable;

public class LSPCodeLensFeature {
    public static class LSPCodeLensContext {}

    public native @Nullable CodeVisionEntry createCodeVisionEntry(
            CodeLens codeLens, String providerId, LSPCodeLensContext codeLensContext);
}
