const ZERO_WIDTH_SPACE = "\u200b";

/**
 * Keeps a name from a binary literal. VS Code draws `$(name)` in a label as an icon, and
 * `[text](command:…)` in a notification as a link that runs the command. Notifications have no
 * escape character, so an invisible one breaks up both forms.
 */
export function plainText(text: string): string {
  return text.replace(/\$(?=\()|\](?=\(\w+:)/g, (mark) => mark + ZERO_WIDTH_SPACE);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
