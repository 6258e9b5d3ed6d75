package dev.sledlens.lsp;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * The requests and notifications that the server takes, each with its handler. lsp4j could find them by their
 * annotations, but would inspect the whole protocol for that, in a sixth of the time to the first lens.
 */
final class MethodTable implements Endpoint {
    private final Map<String, JsonRpcMethod> signatures = new HashMap<>();
    private final Map<String, Function<Object, CompletableFuture<?>>> requests = new HashMap<>();
    private final Map<String, Consumer<Object>> notifications = new HashMap<>();

    <P> void addRequest(String method, Class<P> params, Function<P, CompletableFuture<?>> handler) {
        signatures.put(method, JsonRpcMethod.request(method, Object.class, params));
        requests.put(method, given -> handler.apply(params.cast(given)));
    }

    <P> void addNotification(String method, Class<P> params, Consumer<P> handler) {
        signatures.put(method, JsonRpcMethod.notification(method, params));
        notifications.put(method, given -> handler.accept(params.cast(given)));
    }

    /** Clients spell "no parameters" in many ways, an empty array among them. All are taken. */
    void addRequest(String method, Supplier<CompletableFuture<?>> handler) {
        signatures.put(method, JsonRpcMethod.request(method, Object.class));
        requests.put(method, none -> handler.get());
    }

    void addNotification(String method, Runnable handler) {
        signatures.put(method, JsonRpcMethod.notification(method));
        notifications.put(method, none -> handler.run());
    }

    /** By method: the type into which its parameters are parsed. */
    Map<String, JsonRpcMethod> signatures() {
        return signatures;
    }

    @Override
    public CompletableFuture<?> request(String method, Object params) {
        Function<Object, CompletableFuture<?>> handler = requests.get(method);
        if (handler == null) {
            throw new ResponseErrorException(
                    new ResponseError(ResponseErrorCode.MethodNotFound, "Sledlens does not offer this request", null));
        }
        return handler.apply(params);
    }

    /** Any other notification is of no concern to the server. */
    @Override
    public void notify(String method, Object params) {
        Consumer<Object> handler = notifications.get(method);
        if (handler != null) {
            handler.accept(params);
        }
    }
}
