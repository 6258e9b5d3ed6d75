import { join } from "node:path";
import { EventEmitter, type LogOutputChannel, workspace } from "vscode";
import {
  DidChangeConfigurationNotification,
  ExecuteCommandRequest,
} from "vscode-languageclient/node";
import { Client } from "./client";
import { findJava, type Java } from "./java";
import { type CommandLine, commandLine, makeClassArchive } from "./launch";
import { type Status, statusNotification } from "./protocol";
import { javaSetting } from "./settings";

const MAX_RESTARTS = 3;
const RESTART_WINDOW_MS = 3 * 60_000;

export type ServerState =
  { kind: "starting" } | { kind: "running"; status: Status } | { kind: "down"; cause: Error };

/** The server's process: starts it, starts it again after a crash, and tells how it is doing. */
export class Server {
  private readonly changed = new EventEmitter<ServerState>();
  readonly onDidChange = this.changed.event;
  state: ServerState = { kind: "starting" };

  /** The latest start or stop. Each waits for the one before, so one process runs at most. */
  private latest = Promise.resolve<Client | Error>(new Error("Sledlens has not started."));
  private crashTimes: number[] = [];

  /** @param folder holds the jar, its JVM options and perhaps a Java runtime */
  constructor(
    private readonly folder: string,
    private readonly log: LogOutputChannel,
  ) {}

  /** A running client. A server that is down gets another try, as Java may be installed by now. */
  async client(): Promise<Client> {
    const awaited = this.latest;
    let client = await awaited;
    if (!(client instanceof Client && client.isRunning())) {
      // Commands that wait together share one try: a second would stop the server of the first.
      client = await (this.latest === awaited ? this.restart() : this.latest);
    }
    if (client instanceof Error) throw client;
    return client;
  }

  async execute<Result>(command: string, ...args: unknown[]): Promise<Result | null> {
    const client = await this.client();
    return client.sendRequest(ExecuteCommandRequest.type, {
      command,
      arguments: args,
    }) as Promise<Result | null>;
  }

  /** What runs Sledlens' command line, such as `record`. */
  async commandLine(): Promise<CommandLine> {
    return commandLine(this.folder, await this.java());
  }

  /** The server answers by asking for each folder's settings. */
  async settingsChanged(): Promise<void> {
    const client = await this.latest;
    if (client instanceof Client && client.isRunning()) {
      await client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
    }
  }

  restart(): Promise<Client | Error> {
    return this.replace(() => this.start().catch((cause: unknown) => this.fail(cause)));
  }

  async stop(): Promise<void> {
    await this.replace(() => new Error("Sledlens has stopped."));
  }

  private replace(next: () => Promise<Client | Error> | Error): Promise<Client | Error> {
    this.latest = this.latest.then(async (old) => {
      // If the process does not answer, the library logs that and kills it.
      if (old instanceof Client) await old.dispose().catch(() => undefined);
      return next();
    });
    return this.latest;
  }

  private async start(): Promise<Client> {
    this.enter({ kind: "starting" });
    const java = await this.java();
    const { command, args, env } = commandLine(this.folder, java);
    this.log.info(`Starting the server with ${[command, ...args].join(" ")}`);
    const client: Client = new Client(
      { command, args: [...args, "lsp"], options: { cwd: this.folder, env } },
      this.log,
      () => {
        if (client.isRunning()) this.crashed();
      },
    );
    client.onNotification(statusNotification, (status) => {
      this.enter({ kind: "running", status });
    });
    try {
      await client.start();
    } catch (cause) {
      throw new Error(`The Sledlens server did not start with ${java.path}.`, { cause });
    }
    makeClassArchive(this.folder, java).catch((cause: unknown) => {
      this.log.info(`No class-data archive was made, so starts stay slower: ${String(cause)}`);
    });
    return client;
  }

  private java(): Promise<Java> {
    return findJava({
      setting: javaSetting(),
      env: process.env,
      runtime: join(this.folder, "runtime"),
      workspaceFolders: workspace.workspaceFolders?.map(({ uri }) => uri.fsPath) ?? [],
      cwd: this.folder,
    });
  }

  private crashed(): void {
    const now = Date.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < RESTART_WINDOW_MS), now];
    if (this.crashTimes.length <= MAX_RESTARTS) void this.restart();
    else void this.replace(() => this.fail(new Error("The Sledlens server keeps stopping.")));
  }

  private fail(thrown: unknown): Error {
    const cause = thrown instanceof Error ? thrown : new Error(String(thrown));
    this.log.error(cause.message);
    this.enter({ kind: "down", cause });
    return cause;
  }

  private enter(state: ServerState): void {
    this.state = state;
    this.changed.fire(state);
  }
}
