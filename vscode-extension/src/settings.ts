import { type Uri, workspace } from "vscode";
import schema from "../../docs/sledlens.schema.json";

export const SECTION = "sledlens";
export const JAVA_SETTING = "sledlens.java";

const SERVER_KEYS = Object.keys(schema.properties);

/** Only what the user set: a default of ours, once sent, would override `.sledlens.yaml`. */
export function serverSettings(scope: Uri | undefined): Record<string, unknown> {
  const section = workspace.getConfiguration(SECTION, scope);
  const isSet = (key: string) => {
    const values = section.inspect(key);
    return (
      (values?.workspaceFolderValue ?? values?.workspaceValue ?? values?.globalValue) !== undefined
    );
  };
  return Object.fromEntries(SERVER_KEYS.filter(isSet).map((key) => [key, section.get(key)]));
}

export function javaSetting(): string {
  const value = workspace.getConfiguration().get(JAVA_SETTING);
  return typeof value === "string" ? value : "";
}

/** Whether the workspace itself, rather than the user's profile, has a setting for the server. */
export function hasWorkspaceSettings(folder: Uri): boolean {
  const section = workspace.getConfiguration(SECTION, folder);
  return SERVER_KEYS.some((key) => {
    const values = section.inspect(key);
    return (values?.workspaceFolderValue ?? values?.workspaceValue) !== undefined;
  });
}
