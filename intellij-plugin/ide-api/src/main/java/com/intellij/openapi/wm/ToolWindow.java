package com.intellij.openapi.wm;

import org.jspecify.annotations.Nullable;

public interface ToolWindow {
    void activate(@Nullable Runnable afterwards);
}
