import { existsSync } from "node:fs";
import { basename } from "node:path";
import {
  commands,
  type Memento,
  ProcessExecution,
  Task,
  tasks,
  TaskScope,
  window,
  workspace,
} from "vscode";
import { inform } from "./editor";
import { plainText } from "./plainText";
import { type Recording, recordingsRequest } from "./protocol";
import type { Server } from "./server";

const TITLE = "Record Trace";

/**
 * Runs `sledlens record` in a terminal.
 *
 * @param memory keeps each program's arguments for the next time
 * @returns the log, or undefined if none was written
 */
export async function recordTrace(server: Server, memory: Memento): Promise<string | undefined> {
  if (!workspace.isTrusted) {
    const message = `${TITLE} runs a program of this workspace, so the workspace must be trusted.`;
    if (await window.showWarningMessage(message, "Manage Trust"))
      await commands.executeCommand("workbench.trust.manage");
    return undefined;
  }
  const recording = await askForProgram(server);
  if (!recording) return undefined;

  const key = `arguments of ${recording.program}`;
  const typed = await window.showInputBox({
    title: `${TITLE} of ${plainText(basename(recording.program))}`,
    prompt: "The program's arguments, as in a shell. Leave empty for none.",
    value: memory.get<string>(key),
  });
  if (typed === undefined) return undefined;
  await memory.update(key, typed);

  await runToEnd(await taskOf(server, recording, typed));
  // A program that fails or is interrupted still leaves its log. If there is none, the terminal says why.
  return existsSync(recording.log) ? recording.log : undefined;
}

async function askForProgram(server: Server): Promise<Recording | undefined> {
  const recordings = await (await server.client()).sendRequest(recordingsRequest, {});
  if (recordings.length === 0)
    inform("No program with XRay sleds was found. Build one with -fxray-instrument.");
  if (recordings.length <= 1) return recordings[0];
  const rows = recordings.map((recording) => ({
    label: plainText(workspace.asRelativePath(recording.program)),
    recording,
  }));
  const options = { title: TITLE, placeHolder: "Choose the program to run" };
  return (await window.showQuickPick(rows, options))?.recording;
}

/** A task's terminal stays open after its process, so the summary can be read. */
async function taskOf(server: Server, recording: Recording, typed: string): Promise<Task> {
  const { command, args, env } = await server.commandLine();
  // The shell reads only what the user typed. Paths reach it as arguments, whatever they hold.
  const shellArguments = ["-c", `exec "$@" ${typed}`, "sh", command, ...args];
  // The terminal has the rest of the environment already. A task cannot unset a variable, only empty it.
  const ownVariables = Object.keys({ ...process.env, ...env }).filter(
    (name) => env[name] !== process.env[name],
  );
  const execution = new ProcessExecution("/bin/sh", [...shellArguments, ...recording.arguments], {
    cwd: recording.folder,
    env: Object.fromEntries(ownVariables.map((name) => [name, env[name] ?? ""])),
  });
  const name = `Record ${basename(recording.program)}`;
  const task = new Task({ type: "process" }, TaskScope.Workspace, name, "Sledlens", execution, []);
  task.presentationOptions = { echo: false, clear: true, focus: true };
  return task;
}

function runToEnd(task: Task): Promise<void> {
  return new Promise((resolve, reject) => {
    const ended = tasks.onDidEndTask(({ execution }) => {
      if (execution.task.name !== task.name) return;
      ended.dispose();
      resolve();
    });
    tasks.executeTask(task).then(undefined, (cause: unknown) => {
      ended.dispose();
      reject(new Error(`${task.name} did not start.`, { cause }));
    });
  });
}
