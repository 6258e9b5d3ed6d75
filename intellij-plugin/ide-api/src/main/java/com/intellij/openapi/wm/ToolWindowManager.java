package com.intellij.openapi.wm;

import com.intellij.openapi.project.Project;
import org.jspecify.annotations.Nullable;

public abstract class ToolWindowManager {
    public static native ToolWindowManager getInstance(Project project);

    public abstract @Nullable ToolWindow getToolWindow(@Nullable String id);
}
