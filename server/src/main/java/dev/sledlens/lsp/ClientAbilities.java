package dev.sledlens.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import org.eclipse.lsp4j.MarkupKind;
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

    /** Takes the protocol's capabilities as JSON, since binding their hundred classes would delay the first lens. */
    static ClientAbilities of(@Nullable JsonElement all) {
        return new ClientAbilities(
                isTrue(all, "workspace/configuration"),
                isTrue(all, "workspace/codeLens/refreshSupport"),
                isTrue(all, "workspace/inlayHint/refreshSupport"),
                isTrue(all, "window/workDoneProgress"),
                isTrue(all, "window/showDocument/support"),
                at(all, "window/showMessage") != null,
                takesMarkdown(at(all, "textDocument/hover/contentFormat")),
                at(all, "textDocument/codeAction/codeActionLiteralSupport") != null,
                isTrue(all, "workspace/applyEdit"),
                isTrue(all, "experimental/sledlensStatus"));
    }

    /** Hovers were Markdown before the protocol had formats, so a client that names none takes it. */
    private static boolean takesMarkdown(@Nullable JsonElement formats) {
        return !(formats instanceof JsonArray named) || named.contains(new JsonPrimitive(MarkupKind.MARKDOWN));
    }

    private static boolean isTrue(@Nullable JsonElement all, String path) {
        return new JsonPrimitive(true).equals(at(all, path));
    }

    private static @Nullable JsonElement at(@Nullable JsonElement all, String path) {
        JsonElement value = all;
        for (String key : path.split("/", -1)) {
            value = value instanceof JsonObject object ? object.get(key) : null;
        }
        return value instanceof JsonNull ? null : value;
    }
}
