import { type LogOutputChannel, MarkdownString, Uri, window } from "vscode";
import {
  CallHierarchyPrepareRequest,
  type InitializeParams,
  CloseAction,
  type DynamicFeature,
  ErrorAction,
  type Executable,
  ExecuteCommandRequest,
  LanguageClient,
  MessageType,
  type Middleware,
  ShowMessageNotification,
  type StaticFeature,
} from "vscode-languageclient/node";
import { spaceColumns } from "./hoverTables";
import { plainText } from "./plainText";
import { SECTION, serverSettings } from "./settings";

export const LANGUAGES = ["c", "cpp", "cuda-cpp", "objective-c", "objective-cpp", "rust"];

const SOURCES = LANGUAGES.map((language) => ({ scheme: "file", language }));

const middleware: Middleware = {
  workspace: {
    configuration: ({ items }) =>
      items.map(({ section, scopeUri }) =>
        section === SECTION ? serverSettings(scopeUri ? Uri.parse(scopeUri) : undefined) : null,
      ),
  },
  async provideCodeLenses(document, token, next) {
    const lenses = await next(document, token);
    for (const { command } of lenses ?? []) {
      if (command) command.title = plainText(command.title);
    }
    return lenses;
  },
  async provideHover(document, position, token, next) {
    const hover = await next(document, position, token);
    for (const part of hover?.contents ?? []) {
      if (part instanceof MarkdownString) part.value = spaceColumns(part.value);
    }
    return hover;
  },
  async provideWorkspaceSymbols(query, token, next) {
    const symbols = await next(query, token);
    for (const symbol of symbols ?? []) {
      symbol.name = plainText(symbol.name);
      symbol.containerName &&= plainText(symbol.containerName);
    }
    return symbols;
  },
};

/** The connection to one server process. It neither restarts itself nor raises pop-ups of its own. */
export class Client extends LanguageClient {
  private offersCallHierarchy = true;

  constructor(server: Executable, log: LogOutputChannel, onClosed: () => void) {
    super(SECTION, "Sledlens", server, {
      documentSelector: [...SOURCES, { scheme: "file", pattern: "**/.sledlens.yaml" }],
      outputChannel: log,
      middleware,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          onClosed();
          return {
            action: CloseAction.DoNotRestart,
            handled: true,
            message: "The server stopped.",
          };
        },
      },
    });
    this.onNotification(ShowMessageNotification.type, ({ type, message }) => {
      const text = plainText(message);
      if (type === MessageType.Error) void window.showErrorMessage(text);
      else if (type === MessageType.Warning) void window.showWarningMessage(text);
      else void window.showInformationMessage(text);
    });
  }

  /** VS Code asks only the newest provider of a call hierarchy, so ours would hide clangd's even with no trace. */
  offerCallHierarchy(isOffered: boolean): void {
    if (isOffered === this.offersCallHierarchy) return;
    this.offersCallHierarchy = isOffered;
    const feature = this.getFeature(CallHierarchyPrepareRequest.method);
    feature.clear();
    if (isOffered)
      feature.register({ id: SECTION, registerOptions: { documentSelector: SOURCES } });
  }

  /** The library would register the server's commands only while it runs; commands.ts has them always. */
  override registerFeature(feature: StaticFeature | DynamicFeature<unknown>): void {
    if (
      "registrationType" in feature &&
      feature.registrationType.method === ExecuteCommandRequest.method
    )
      return;
    super.registerFeature(feature);
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { sledlensStatus: true };
  }

  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
