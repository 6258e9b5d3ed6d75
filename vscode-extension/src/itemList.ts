// Pick lists of the server's items: functions, their sleds, probes and their sites.
import {
  type QuickInputButton,
  QuickInputButtons,
  type QuickPickItem,
  QuickPickItemKind,
  ThemeIcon,
  window,
} from "vscode";
import { copy, jumpTo } from "./editor";
import { plainText } from "./plainText";
import type { Item, Place } from "./protocol";

interface Page {
  title: string;
  placeholder: string;
  rows: Row[];
  buttons?: ActionButton[];
}

/** A button in a list's title bar. */
export interface ListCommand {
  icon: string;
  tooltip: string;
  run: () => Promise<void>;
}

/** What a choice does. All but `open` close the list. */
type Action = { open: Item } | { jump: Place } | { copy: string } | { run: ListCommand["run"] };

interface Row extends QuickPickItem {
  action?: Action;
  buttons?: ActionButton[];
}

interface ActionButton extends QuickInputButton {
  action: Action;
}

/** What a lens stands for: one function's sleds, or the instances to choose from first. */
export function showDetails(items: Item[]): Promise<void> {
  const [first] = items;
  if (first && items.length === 1) return browse(pageOf(first));
  return browse({
    title: "Compiled from this line",
    placeholder: `Choose one of ${items.length} to see its details`,
    rows: items.map((item) => ({ ...tallRowOf(item), action: { open: item } })),
  });
}

/** A list in which choosing an item jumps to its source. */
export function showPlaces(
  title: string,
  items: Item[],
  commands: ListCommand[] = [],
): Promise<void> {
  return browse({
    title,
    placeholder: items.length > 0 ? "Choose one to go to its source" : "There are none",
    rows: items.map(tallRowOf),
    buttons: commands.map(({ icon, tooltip, run }) => ({
      iconPath: new ThemeIcon(icon),
      tooltip,
      action: { run },
    })),
  });
}

function pageOf(item: Item): Page {
  const rows = item.children.map(rowOf);
  rows.push({ label: "", kind: QuickPickItemKind.Separator });
  for (const { label, text } of item.copy) {
    rows.push({
      label: `$(copy) Copy ${plainText(label)}`,
      description: plainText(text),
      action: { copy: text },
    });
  }
  const { location } = item;
  if (location) rows.push({ label: "$(go-to-file) Go to source", action: { jump: location } });
  return { title: item.label, placeholder: item.description, rows };
}

function rowOf(item: Item): Row {
  const { location } = item;
  const [only, second] = item.copy;
  const button: ActionButton =
    only && !second && item.children.length === 0
      ? {
          iconPath: new ThemeIcon("copy"),
          tooltip: `Copy ${only.label}`,
          action: { copy: only.text },
        }
      : { iconPath: new ThemeIcon("chevron-right"), tooltip: "Details", action: { open: item } };
  return {
    label: plainText(item.label),
    description: plainText(item.description),
    buttons: [button],
    action: location ? { jump: location } : { open: item },
  };
}

/** A C++ name fills a row by itself, so the figures get a line of their own. */
function tallRowOf(item: Item): Row {
  const { description, ...row } = rowOf(item);
  return { ...row, detail: description };
}

async function browse(first: Page): Promise<void> {
  const pages = [first];
  for (let page = pages.at(-1); page; page = pages.at(-1)) {
    const choice = await choose(page, pages.length > 1);
    if (!choice) return;
    if (choice === "back") pages.pop();
    else if ("open" in choice) pages.push(pageOf(choice.open));
    else if ("run" in choice) return choice.run();
    else return "jump" in choice ? jumpTo(choice.jump) : copy(choice.copy);
  }
}

function choose(page: Page, canGoBack: boolean): Promise<Action | "back" | undefined> {
  const list = window.createQuickPick<Row>();
  list.title = page.title;
  list.placeholder = page.placeholder;
  list.items = page.rows;
  list.matchOnDescription = true;
  list.matchOnDetail = true;
  list.buttons = canGoBack ? [QuickInputButtons.Back] : (page.buttons ?? []);
  return new Promise<Action | "back" | undefined>((resolve) => {
    list.onDidAccept(() => {
      const action = list.selectedItems[0]?.action;
      if (action) resolve(action);
    });
    list.onDidTriggerItemButton(({ button }) => {
      resolve((button as ActionButton).action);
    });
    list.onDidTriggerButton((button) => {
      resolve(button === QuickInputButtons.Back ? "back" : (button as ActionButton).action);
    });
    list.onDidHide(() => {
      resolve(undefined);
    });
    list.show();
  }).finally(() => {
    list.dispose();
  });
}
