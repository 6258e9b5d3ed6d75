package dev.sledlens.lsp;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.jspecify.annotations.Nullable;

/** What the client said it can do. Nothing else is asked of it. */
record Abilities(
        boolean configuration,
        boolean refreshLenses,
        boolean refreshHints,
        boolean progress,
        boolean showDocument,
        boolean messageButtons,
        boolean statusBar) {
    static final Abilities NONE = of(null);

    static Abilities of(@Nullable ClientCapabilities given) {
        ClientCapabilities all = given != null ? given : new ClientCapabilities();
        WorkspaceClientCapabilities workspace =
                all.getWorkspace() != null ? all.getWorkspace() : new WorkspaceClientCapabilities();
        WindowClientCapabilities window = all.getWindow() != null ? all.getWindow() : new WindowClientCapabilities();
        return new Abilities(
                is(workspace.getConfiguration()),
                workspace.getCodeLens() != null && is(workspace.getCodeLens().getRefreshSupport()),
                workspace.getInlayHint() != null && is(workspace.getInlayHint().getRefreshSupport()),
                is(window.getWorkDoneProgress()),
                window.getShowDocument() != null && window.getShowDocument().isSupport(),
                window.getShowMessage() != null,
                all.getExperimental() instanceof JsonObject experimental
                        && new JsonPrimitive(true).equals(experimental.get("sledlensStatus")));
    }

    private static boolean is(@Nullable Boolean flag) {
        return Boolean.TRUE.equals(flag);
    }
}
