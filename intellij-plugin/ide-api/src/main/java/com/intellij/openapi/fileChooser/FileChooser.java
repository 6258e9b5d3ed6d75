package com.intellij.openapi.fileChooser;

import com.intellij.openapi.project.Project;
import com.intellij.openapi.vfs.VirtualFile;
import org.jspecify.annotations.Nullable;

public final class FileChooser {
    private FileChooser() {}

    public static native @Nullable VirtualFile chooseFile(
            FileChooserDescriptor descriptor, @Nullable Project project, @Nullable VirtualFile toSelect);
}
