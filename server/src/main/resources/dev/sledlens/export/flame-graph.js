// Draws what FlameGraph.java puts in the page. Names come from a binary, so they are only ever set as text.

/**
 * @typedef {object} TracedFunction
 * @property {string} name
 * @property {string} shortName
 * @property {string[]} remarks its source line, its doubts, its change
 * @property {"slower" | "faster" | "same" | "new"} [change] against the baseline
 * @property {{uri: string, line: number}} [location]
 *
 * @typedef {object} Frame One distinct stack. The first stands for the whole trace.
 * @property {number} parent an index of `frames`, or -1
 * @property {number} function an index of `functions`
 * @property {number} nanoseconds
 * @property {string} figures
 *
 * @typedef {{title: string, notes: string[], functions: TracedFunction[], frames: Frame[]}} Graph
 * @typedef {PlacedNode<Frame>} PlacedFrame
 */

const ROW_PIXELS = 20;
const MIN_FRAME_PIXELS = 1;
const MIN_LABEL_PIXELS = 24;
const CHANGE_MARKS = { slower: "▲ ", faster: "▼ ", new: "+ ", same: "" };

const graph = /** @type {Graph} */ (JSON.parse(d3.select("#data").text()));
const hasBaseline = graph.functions.some(({ change }) => change);
const searchBox = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const scroller = /** @type {HTMLElement} */ (document.querySelector("main"));
const vscode = window.acquireVsCodeApi?.();
const root = layOut(graph.frames);

let zoomed = root;
/** @type {Set<TracedFunction>} */
let matches = new Set();

/** @param {Frame[]} frames */
function layOut(frames) {
  const tree = /** @type {Stratify<Frame>} */ (d3.stratify())
    .id((_, index) => String(index))
    .parentId(({ parent }) => (parent < 0 ? null : String(parent)))(frames)
    .each((frame) => Object.assign(frame, { value: frame.data.nanoseconds }))
    .sort((a, b) => b.data.nanoseconds - a.data.nanoseconds);
  return /** @type {Partition<Frame>} */ (d3.partition())(tree);
}

/** @param {PlacedFrame} frame */
function functionOf(frame) {
  return /** @type {TracedFunction} */ (graph.functions[frame.data.function]);
}

/**
 * The frames that `accepts` takes, from `top` down. Below a frame that it refuses, none is tried.
 * @param {PlacedFrame} top
 * @param {(frame: PlacedFrame) => boolean} accepts
 */
function descend(top, accepts) {
  const taken = [];
  const waiting = [top];
  for (let frame = waiting.pop(); frame; frame = waiting.pop()) {
    if (!accepts(frame)) continue;
    taken.push(frame);
    for (const child of frame.children ?? []) waiting.push(child);
  }
  return taken;
}

function draw() {
  const span = zoomed.x1 - zoomed.x0 || 1;
  const share = (/** @type {PlacedFrame} */ { x0, x1 }) => Math.min(1, (x1 - x0) / span);
  const graphPixels = scroller.clientWidth;
  const pixels = (/** @type {PlacedFrame} */ frame) => share(frame) * graphPixels;
  const frames = [
    ...zoomed.ancestors().slice(1).reverse(),
    ...descend(zoomed, (frame) => pixels(frame) >= MIN_FRAME_PIXELS),
  ];
  const rows = frames.reduce((deepest, { depth }) => Math.max(deepest, depth + 1), 0);

  d3.select("#frames")
    .style("height", `${rows * ROW_PIXELS}px`)
    .selectAll("button")
    .data(frames, (frame) => String(/** @type {PlacedFrame} */ (frame).id))
    .join("button")
    .attr("class", classesOf)
    .attr("title", (frame) => `${functionOf(frame).name}\n${figuresOf(frame)}`)
    .style("--hue", hueOf)
    .style("top", ({ depth }) => `${depth * ROW_PIXELS}px`)
    .style("height", `${ROW_PIXELS}px`)
    .style("left", ({ x0 }) => `${(100 * Math.max(0, x0 - zoomed.x0)) / span}%`)
    .style("width", (frame) => `${100 * share(frame)}%`)
    .text((frame) => (pixels(frame) >= MIN_LABEL_PIXELS ? labelOf(functionOf(frame)) : ""))
    .on("pointerenter focus", (_, frame) => describe(frame))
    .on("pointerleave", () => describe(zoomed))
    .on("click", (_, frame) => choose(frame));
  d3.select("#reset").property("disabled", zoomed === root);

  const zoom = zoomed.ancestors().map((frame) => functionOf(frame).name);
  vscode?.setState({ search: searchBox.value, zoom: zoom.reverse().slice(1) });
}

/** @param {PlacedFrame} frame */
function classesOf(frame) {
  return [
    "frame",
    frame === root ? "all" : hasBaseline && (functionOf(frame).change ?? "same"),
    frame.depth < zoomed.depth && "above-zoom",
    matches.has(functionOf(frame)) && "matched",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * A warm hue that a function keeps in every graph, or null where a class decides the colour.
 * @param {PlacedFrame} frame
 */
function hueOf(frame) {
  const traced = functionOf(frame);
  if (hasBaseline || matches.has(traced)) return null;
  return 5 + [...traced.shortName].reduce((hash, c) => (hash * 31 + c.charCodeAt(0)) % 43, 0);
}

/** @param {TracedFunction} traced */
function labelOf({ change = "same", shortName }) {
  return CHANGE_MARKS[change] + shortName;
}

/** @param {number} nanoseconds */
function percentOf(nanoseconds) {
  return `${((100 * nanoseconds) / (root.data.nanoseconds || 1)).toFixed(1)}%`;
}

/** @param {PlacedFrame} frame */
function figuresOf(frame) {
  const { figures, nanoseconds } = frame.data;
  return [`${percentOf(nanoseconds)} of all`, figures, ...functionOf(frame).remarks].join(" · ");
}

/** @param {PlacedFrame} frame */
function describe(frame) {
  d3.select("#name").text(functionOf(frame).name);
  d3.select("#figures").text(figuresOf(frame));
}

/** @param {PlacedFrame} frame */
function zoomTo(frame) {
  zoomed = frame;
  draw();
  describe(frame);
}

/** @param {PlacedFrame} frame */
function choose(frame) {
  zoomTo(frame);
  const { location } = functionOf(frame);
  if (location) (vscode ?? window.sledlensHost)?.postMessage(location);
}

/** Marks the functions whose name holds the typed text, and counts their time once where they nest. */
function search() {
  const text = searchBox.value.trim().toLowerCase();
  const named = graph.functions.filter(({ name }) => text && name.toLowerCase().includes(text));
  matches = new Set(named.filter((traced) => traced !== functionOf(root)));
  const matchedTime = descend(root, (frame) => !matches.has(functionOf(frame)))
    .flatMap(({ children }) => children ?? [])
    .filter((frame) => matches.has(functionOf(frame)))
    .reduce((sum, frame) => sum + frame.data.nanoseconds, 0);
  const found = matches.size > 0 ? `${percentOf(matchedTime)} matched` : "No match";
  d3.select("#matched").text(text && found);
  draw();
}

/**
 * VS Code loads the page anew when the trace changes or the panel comes back into sight.
 * @param {View} view
 */
function restore(view) {
  searchBox.value = view.search;
  for (const name of view.zoom) {
    const child = zoomed.children?.find((frame) => functionOf(frame).name === name);
    if (!child) return;
    zoomed = child;
  }
}

document.title = graph.title;
d3.select("h1").text(graph.title);
d3.select("#notes").selectAll("li").data(graph.notes).join("li").text(String);
d3.select("#legend").property("hidden", !hasBaseline);
d3.select("#reset").on("click", () => zoomTo(root));
searchBox.addEventListener("input", search);
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target !== searchBox) zoomTo(root);
});
new ResizeObserver(draw).observe(scroller);

restore(vscode?.getState() ?? { search: "", zoom: [] });
search();
describe(zoomed);
