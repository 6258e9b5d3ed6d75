package com.intellij.openapi.ide;

import java.awt.datatransfer.Transferable;

public abstract class CopyPasteManager {
    public static native CopyPasteManager getInstance();

    public abstract void setContents(Transferable contents);
}
