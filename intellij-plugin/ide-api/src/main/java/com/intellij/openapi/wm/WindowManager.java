package com.intellij.openapi.wm;

import com.intellij.openapi.project.Project;
import org.jspecify.annotations.Nullable;

public abstract class WindowManager {
    public static native WindowManager getInstance();

    public abstract @Nullable StatusBar getStatusBar(Project project);
}
