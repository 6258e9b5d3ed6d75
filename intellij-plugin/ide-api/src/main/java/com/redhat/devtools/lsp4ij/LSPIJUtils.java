package com.redhat.devtools.lsp4ij;

import com.intellij.openapi.project.Project;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

public class LSPIJUtils {
    public static native boolean openInEditor(String fileUri, @Nullable Position position, Project project);
}
