// The exports of testdata/calls in the tools that they are for. Its source makes flush() the hottest function.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, it } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { onPath } from "./codeServer";
import { shows } from "./workbench";

const FLAMEGRAPH_PL = "/usr/share/perl5/Devel/NYTProf/flamegraph.pl";
const SPEEDSCOPE = resolve("node_modules/speedscope/dist/release/index.html");
const HOSTILE = "</script><img src=x onerror=alert(1)>;[a](command:b)|`*{{data}} 7";

const folder = mkdtempSync(join(tmpdir(), "sledlens-exports-"));
let browser: Browser;
before(async () => {
  browser = await chromium.launch({ executablePath: onPath("chromium") });
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function exported(format: string, name: string): string {
  const file = join(folder, name);
  const args = ["export", "store", "--trace", "xray-log.store", "--format", format, "-o", file];
  execFileSync(resolve("../sledlens"), args, { cwd: "../testdata/calls" });
  return file;
}

async function offlinePage(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 600 } });
  await page.route(/^https?:/, (route) => route.abort());
  return page;
}

it("go tool pprof reads pprof", () => {
  const file = exported("pprof", "store.pb.gz");
  const top = (...options: string[]) =>
    execFileSync("go", ["tool", "pprof", "-top", ...options, file], { encoding: "utf8" });
  assert.match(top("-unit=ms"), /cum%\n *2\d\d\.\d+ms .* flush\(\)\n/);
  assert(top().includes(HOSTILE));
  assert.match(top("-sample_index=calls"), /cum%\n +22 .* store\b/);
  assert.match(top("-lines"), /flush\S* \S*store\.cpp:10\n/);
});

it("flamegraph.pl reads folded stacks", () => {
  const svg = execFileSync("perl", [FLAMEGRAPH_PL, exported("folded", "store.folded")]).toString();
  assert.match(svg, /<title>flush\(\) \(2\d\d,\d{3},\d{3} samples, [5-9]\d\.\d+%\)/);
  assert.match(svg, /<title>.*script.*:\[a\].*\{\{data\}\}_7 \(3\d,/);
});

for (const [format, name] of [
  ["folded", "stacks.txt"],
  ["pprof", "stacks.pb.gz"],
  ["chrome", "events.json"],
] as const) {
  it(`speedscope reads ${format}`, async () => {
    const page = await offlinePage();
    await page.goto(pathToFileURL(SPEEDSCOPE).href);
    await page.locator("input[type=file]").setInputFiles(exported(format, name));
    await page.getByText("Sandwich").click();
    // The sandwich view lists the functions by self time.
    await shows(() => page.locator("tr", { hasText: "%)" }).first().innerText(), /flush\(\)/);
  });
}

it("the HTML file zooms and searches, loads nothing, and keeps names as text", async () => {
  const page = await offlinePage();
  const address = pathToFileURL(exported("html", "store.html")).href;
  const events: string[] = [];
  page.on("request", (request) => events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  await page.goto(address);
  const frame = (name: string) => page.locator(`.frame[title^="${name}"]`);
  const widthOf = async (name: string) => (await frame(name).boundingBox())?.width;

  await frame(HOSTILE).hover();
  assert.equal(await page.locator("#name").innerText(), HOSTILE);
  assert.equal(await page.locator("img").count(), 0);

  await frame("flush()").click();
  assert.equal(await widthOf("flush()"), await widthOf("all"));
  assert.equal(await frame("operator<(Key, Key)").count(), 0);
  assert.match(await page.locator("#figures").innerText(), /1 call · total 2\d\d ms.*store.cpp:10/);
  await page.keyboard.press("Escape");
  assert.equal(await frame("operator<(Key, Key)").count(), 1);

  // Five nested calls sleep 2 ms each, in a run that sleeps 292 ms.
  await page.getByRole("searchbox").fill("DESCEND");
  assert.equal(await page.locator(".frame.matched").count(), 5);
  assert.match(await page.locator("#matched").innerText(), /^3\.\d% matched$/);
  assert.deepEqual(events, [address]);
});
