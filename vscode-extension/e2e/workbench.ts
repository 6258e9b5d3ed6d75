// What a user sees and does in the VS Code window. Lines count from 1, as in its margin.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { FrameLocator, Locator, Page } from "playwright-core";

export const PATIENCE_MS = 90_000;
const HOVER_MS = 5000;
const RETRY_MS = 100;

export class Workbench {
  constructor(readonly page: Page) {}

  async open(file: string): Promise<void> {
    await this.page.getByRole("treeitem", { name: file, exact: true }).dblclick();
    await this.page.locator(`.monaco-editor.focused[data-uri$='/${file}']`).waitFor();
  }

  async run(command: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.input().fill(`>${command}`);
    await this.choose(command);
  }

  /** Answers the input box with this title. */
  async prompt(title: string, answer: string): Promise<void> {
    await this.page.locator(".quick-input-title", { hasText: title }).waitFor();
    await this.input().fill(answer);
    await this.page.keyboard.press("Enter");
  }

  async codeAction(title: string): Promise<void> {
    await this.page.keyboard.press("Control+.");
    const list = this.page.locator(".action-widget");
    await shows(() => list.locator(".focused").innerText(), new RegExp(title));
    await this.page.keyboard.press("Enter");
  }

  async choose(row: string): Promise<void> {
    await this.rows().filter({ hasText: row }).first().locator(".label-name").first().click();
    // A pointer left over the editor or a tab would raise a hover of its own.
    await this.page.mouse.move(0, 0);
  }

  async goToLine(line: number, column = 1): Promise<void> {
    // The box drops an Enter that comes before it has read the text.
    await this.page.keyboard.press("Control+G");
    await this.input().fill(`:${line}:${column}`);
    await shows(() => this.listed(), new RegExp(`line ${line}\\b`));
    await this.page.keyboard.press("Enter");
    await this.input().waitFor({ state: "hidden" });
    await shows(() => this.cursorLine(), line);
  }

  async clickLens(title: string): Promise<void> {
    await this.page.locator(".codelens-decoration a", { hasText: title }).click();
  }

  /** The lenses above a line, parted by " | ". */
  async lensesOn(line: number): Promise<string> {
    const { top, height } = await this.rowOf(line);
    return (await this.textsBetween(".codelens-decoration a", top - height, top)).join(" | ");
  }

  async hintsOn(line: number): Promise<string> {
    const { top, height } = await this.rowOf(line);
    const hints = ".view-line span[class*='dyn-rule']";
    return (await this.textsBetween(hints, top, top + height)).join("").trim();
  }

  /** How many bars of the gutter's icon are raised. */
  async heatOn(line: number): Promise<number> {
    const { top } = await this.rowOf(line);
    const icons = await this.page.locator(".glyph-margin-widgets > div").evaluateAll((elements) =>
      elements.map((element) => ({
        y: element.getBoundingClientRect().y,
        image: getComputedStyle(element).backgroundImage,
      })),
    );
    const image = icons.find(({ y }) => Math.abs(y - top) < 2)?.image ?? "";
    const svg = atob(/base64,([^"]+)/.exec(decodeURIComponent(image))?.[1] ?? "");
    return svg.match(/height="(?!1")/g)?.length ?? 0;
  }

  flameGraph(): FrameLocator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  async clickListButton(tooltip: string): Promise<void> {
    await this.page.locator(".quick-input-titlebar").getByLabel(tooltip).click();
  }

  /** The hover at the cursor. VS Code closes one at any change of layout, so this asks again if need be. */
  async hover(): Promise<string> {
    const hover = this.page.locator(".monaco-editor .monaco-hover:visible .monaco-hover-content");
    if ((await hover.count()) === 0) {
      await this.page.keyboard.press("Control+K");
      await this.page.keyboard.press("Control+I");
    }
    return hover.innerText({ timeout: HOVER_MS });
  }

  async listed(): Promise<string> {
    return (await this.rows().allInnerTexts()).map(oneLine).join("\n");
  }

  async messages(): Promise<string> {
    return (await this.page.locator(".notification-list-item-message").allInnerTexts()).join("\n");
  }

  async editorText(): Promise<string> {
    return (await this.textsBetween(".editor-instance .view-line", 0, Infinity)).join(" ");
  }

  statusItem(): Locator {
    return this.page.locator("[id='sledlens.sledlens.status']");
  }

  async status(): Promise<string> {
    return oneLine(await this.statusItem().innerText());
  }

  activeTab(): Promise<string> {
    return this.page.locator(".tab.active .label-name").innerText();
  }

  async cursorLine(): Promise<number> {
    const position = await this.page.locator("[id='status.editor.selection']").innerText();
    return Number(/Ln (\d+)/.exec(position)?.[1]);
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  private input(): Locator {
    return this.page.locator(".quick-input-widget:visible .quick-input-box input");
  }

  private rows(): Locator {
    return this.page.locator(".quick-input-widget:visible .monaco-list-row");
  }

  async rowOf(line: number): Promise<{ top: number; height: number }> {
    const number = this.page.locator(".line-numbers").getByText(String(line), { exact: true });
    const box = await number.boundingBox();
    assert(box, `line ${line} is not in view`);
    return { top: box.y, height: box.height };
  }

  private async textsBetween(selector: string, top: number, bottom: number): Promise<string[]> {
    const all = await this.page.locator(selector).evaluateAll((elements) =>
      elements.map((element) => {
        const { y, height } = element.getBoundingClientRect();
        return { middle: y + height / 2, text: element.textContent };
      }),
    );
    return all
      .filter(({ middle }) => middle > top && middle < bottom)
      .sort((a, b) => a.middle - b.middle)
      .map(({ text }) => oneLine(text));
  }
}

/** Waits until the window shows what is expected, and fails with what it showed last. */
export async function shows<Value extends string | number>(
  look: () => Promise<Value>,
  expected: Value | RegExp,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const seen = await look();
      if (expected instanceof RegExp) assert.match(String(seen), expected);
      else assert.equal(seen, expected);
      return;
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await sleep(RETRY_MS);
    }
  }
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
