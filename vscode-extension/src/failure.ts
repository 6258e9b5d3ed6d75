import { commands, env, window } from "vscode";
import { NoJavaError } from "./java";
import { plainText } from "./plainText";
import { JAVA_SETTING } from "./settings";

/** Over SSH, in WSL and in containers, the User tab hides the settings that belong to a machine. */
const OPEN_MACHINE_SETTINGS = env.remoteName
  ? "workbench.action.openRemoteSettings"
  : "workbench.action.openGlobalSettings";

/** Says what went wrong, with buttons for what may mend it. VS Code shows equal messages once. */
export async function showFailure(cause: unknown): Promise<void> {
  const buttons =
    cause instanceof NoJavaError
      ? [
          {
            title: "Open Setting",
            command: OPEN_MACHINE_SETTINGS,
            args: [{ query: JAVA_SETTING }],
          },
          { title: "Try Again", command: "sledlens.restart", args: [] },
        ]
      : [{ title: "Show Log", command: "sledlens.showLog", args: [] }];
  const message = cause instanceof Error ? cause.message : String(cause);
  const chosen = await window.showErrorMessage(plainText(message), ...buttons);
  if (chosen) await commands.executeCommand(chosen.command, ...chosen.args);
}
