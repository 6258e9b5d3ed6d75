// The ways in which a command hands something to the user.
import {
  env,
  ProgressLocation,
  Range,
  type TextDocumentShowOptions,
  Uri,
  window,
  workspace,
} from "vscode";
import { plainText } from "./plainText";
import type { Place } from "./protocol";

const COPIED_MESSAGE_MS = 4000;
const COPIED_MESSAGE_LENGTH = 60;

export async function jumpTo(
  { uri, line }: Place,
  options?: TextDocumentShowOptions,
): Promise<void> {
  const document = await workspace.openTextDocument(Uri.parse(uri));
  const text = document.lineAt(Math.min(line, document.lineCount - 1));
  const start = text.range.start.with({ character: text.firstNonWhitespaceCharacterIndex });
  await window.showTextDocument(document, { ...options, selection: new Range(start, start) });
}

export async function copy(text: string): Promise<void> {
  await env.clipboard.writeText(text);
  const shown =
    text.length > COPIED_MESSAGE_LENGTH ? `${text.slice(0, COPIED_MESSAGE_LENGTH)}…` : text;
  window.setStatusBarMessage(`$(copy) Copied ${plainText(shown)}`, COPIED_MESSAGE_MS);
}

export function inform(message: string): void {
  void window.showInformationMessage(plainText(message));
}

export function withProgress<Result>(title: string, work: Promise<Result>): Thenable<Result> {
  return window.withProgress(
    { location: ProgressLocation.Window, title: plainText(title) },
    () => work,
  );
}
