package com.intellij.execution;

import com.intellij.execution.process.ProcessHandler;
import com.intellij.openapi.project.Project;

public class RunContentExecutor {
    public RunContentExecutor(Project project, ProcessHandler process) {}

    public native RunContentExecutor withTitle(String title);

    public native RunContentExecutor withAfterCompletion(Runnable afterwards);

    public native void run();
}
