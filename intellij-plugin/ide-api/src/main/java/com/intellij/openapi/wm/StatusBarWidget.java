package com.intellij.openapi.wm;

import com.intellij.util.Consumer;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;

public interface StatusBarWidget {
    String ID();

    @Nullable
    WidgetPresentation getPresentation();

    interface WidgetPresentation {
        @Nullable
        String getTooltipText();

        @Nullable
        Consumer<MouseEvent> getClickConsumer();
    }

    interface TextPresentation extends WidgetPresentation {
        String getText();

        float getAlignment();
    }
}
