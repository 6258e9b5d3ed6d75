package com.intellij.openapi.actionSystem;

import com.intellij.openapi.project.Project;
import org.jspecify.annotations.Nullable;

public class AnActionEvent {
    public native @Nullable Project getProject();
}
