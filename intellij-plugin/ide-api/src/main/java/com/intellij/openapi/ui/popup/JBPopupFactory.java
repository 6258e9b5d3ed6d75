package com.intellij.openapi.ui.popup;

import java.util.List;

public abstract class JBPopupFactory {
    public static native JBPopupFactory getInstance();

    public abstract <T> IPopupChooserBuilder<T> createPopupChooserBuilder(List<? extends T> rows);
}
