package dev.sledlens.lsp;

import dev.sledlens.text.Choices;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Refuses a request that lacks what its answer needs. lsp4j's validator also refuses one that lacks anything else. */
final class Params {
    private Params() {}

    static <T> T required(@Nullable T params) {
        return required(params, "params");
    }

    static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new ResponseErrorException(
                    new ResponseError(ResponseErrorCode.InvalidParams, "the request has no " + name, null));
        }
        return value;
    }

    static <E extends Enum<E>> E choice(String name, E[] choices) {
        try {
            return Choices.named(name, choices);
        } catch (IllegalArgumentException unknown) {
            throw new ResponseErrorException(
                    new ResponseError(ResponseErrorCode.InvalidParams, unknown.getMessage(), null));
        }
    }

    static String uri(@Nullable TextDocumentIdentifier document) {
        return required(required(document, "textDocument").getUri(), "textDocument.uri");
    }

    static Range range(@Nullable Range given) {
        Range range = required(given, "range");
        return new Range(required(range.getStart(), "range.start"), required(range.getEnd(), "range.end"));
    }
}
