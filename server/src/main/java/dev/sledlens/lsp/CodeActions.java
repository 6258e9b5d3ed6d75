package dev.sledlens.lsp;

import com.google.gson.JsonObject;
import dev.sledlens.overlay.Actions;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.source.Attributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The overlay's actions as the protocol has them. */
final class CodeActions {
    /** Carries an action's edit for a client that takes only commands. */
    static final String APPLY_EDIT = "sledlens.applyEdit";

    private CodeActions() {}

    static List<Either<Command, CodeAction>> of(
            AnnotatedFile file, int line, CodeActionParams params, ClientAbilities client) {
        Actions actions = Actions.of(file.actionTarget(line), file.view(line, line));
        CodeActionContext context = Objects.requireNonNullElseGet(params.getContext(), CodeActionContext::new);
        List<String> only = context.getOnly();
        // LSP4IJ asks so for its intentions. It drops the quick fixes, and lists all the rest on whatever line.
        boolean forIntentions = only == null && context.getTriggerKind() == CodeActionTriggerKind.Automatic;
        List<CodeAction> all = new ArrayList<>();
        for (Actions.Rewrite rewrite : actions.rewrites()) {
            CodeAction action = new CodeAction(rewrite.title());
            action.setKind(
                    rewrite.isFix() && !forIntentions ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite);
            List<TextEdit> edits =
                    rewrite.edits().stream().map(CodeActions::edit).toList();
            action.setEdit(new WorkspaceEdit(Map.of(params.getTextDocument().getUri(), edits)));
            all.add(action);
        }
        if (!actions.listLines().isEmpty()) {
            all.add(command(
                    actions.listTitle(), CodeActionKind.Refactor, Commands.SHOW_TEXT, List.of(actions.listLines())));
        }
        if (file.isKnown() && !forIntentions) {
            all.add(command("Re-extract XRay map", CodeActionKind.Source, Commands.REEXTRACT, List.of()));
        }
        return all.stream()
                .filter(action ->
                        only == null || only.stream().anyMatch(kind -> (action.getKind() + ".").startsWith(kind + ".")))
                .filter(action -> client.actionLiterals() || client.applyEdit() || action.getEdit() == null)
                .map(action -> client.actionLiterals()
                        ? Either.<Command, CodeAction>forRight(action)
                        : Either.<Command, CodeAction>forLeft(asCommand(action)))
                .toList();
    }

    /** Runs {@link #APPLY_EDIT}: hands the edit in its argument back to the client. */
    static CompletableFuture<@Nullable Object> applyEdit(Editor editor, List<Object> arguments) {
        if (arguments.isEmpty() || !(arguments.get(0) instanceof JsonObject json)) {
            throw Commands.refusal(APPLY_EDIT, "argument 1 is missing, or is not an edit");
        }
        WorkspaceEdit edit = new MessageJsonHandler(Map.of()).getGson().fromJson(json, WorkspaceEdit.class);
        return editor.client().applyEdit(new ApplyWorkspaceEditParams(edit)).thenApply(applied -> null);
    }

    private static Command asCommand(CodeAction action) {
        return action.getEdit() == null
                ? action.getCommand()
                : new Command(action.getTitle(), APPLY_EDIT, List.of(action.getEdit()));
    }

    private static CodeAction command(String title, String kind, String command, List<Object> arguments) {
        CodeAction action = new CodeAction(title);
        action.setKind(kind);
        action.setCommand(new Command(title, command, arguments));
        return action;
    }

    private static TextEdit edit(Attributes.Edit edit) {
        return new TextEdit(
                new Range(new Position(edit.line(), edit.column()), new Position(edit.endLine(), edit.endColumn())),
                edit.text());
    }
}
