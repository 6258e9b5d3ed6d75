package dev.sledlens.lsp;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.jspecify.annotations.Nullable;

/** What the client said it can do. Nothing else is asked of it. */
record ClientAbilities(
        boolean configuration,
        boolean refreshLenses,
        boolean refreshHints,
        boolean progress,
        boolean showDocument,
        boolean messageButtons,
        boolean markdown,
        boolean actionLiterals,
        boolean applyEdit,
        boolean statusBar) {
    static final ClientAbilities NONE = of(null);

    static ClientAbilities of(@Nullable ClientCapabilities given) {
        ClientCapabilities all = given != null ? given : new ClientCapabilities();
        WorkspaceClientCapabilities workspace =
                all.getWorkspace() != null ? all.getWorkspace() : new WorkspaceClientCapabilities();
        WindowClientCapabilities window = all.getWindow() != null ? all.getWindow() : new WindowClientCapabilities();
        return new ClientAbilities(
                is(workspace.getConfiguration()),
                workspace.getCodeLens() != null && is(workspace.getCodeLens().getRefreshSupport()),
                workspace.getInlayHint() != null && is(workspace.getInlayHint().getRefreshSupport()),
                is(window.getWorkDoneProgress()),
                window.getShowDocument() != null && window.getShowDocument().isSupport(),
                window.getShowMessage() != null,
                takesMarkdown(all.getTextDocument()),
                takesActionLiterals(all.getTextDocument()),
                is(workspace.getApplyEdit()),
                all.getExperimental() instanceof JsonObject experimental
                        && new JsonPrimitive(true).equals(experimental.get("sledlensStatus")));
    }

    /** Hovers were Markdown before the protocol had formats, so a client that names none takes it. */
    private static boolean takesMarkdown(@Nullable TextDocumentClientCapabilities text) {
        List<String> formats =
                text == null || text.getHover() == null ? null : text.getHover().getContentFormat();
        return formats == null || formats.contains(MarkupKind.MARKDOWN);
    }

    private static boolean takesActionLiterals(@Nullable TextDocumentClientCapabilities text) {
        return text != null
                && text.getCodeAction() != null
                && text.getCodeAction().getCodeActionLiteralSupport() != null;
    }

    private static boolean is(@Nullable Boolean flag) {
        return Boolean.TRUE.equals(flag);
    }
}
