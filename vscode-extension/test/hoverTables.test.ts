import assert from "node:assert/strict";
import { it } from "node:test";
import { spaceColumns } from "../src/hoverTables";

it("spaces the cells of a table, and nothing else", () => {
  assert.equal(
    spaceColumns("`a | b`\n\n| Site | Function |\n|:--|:--|\n| probe | `f(int)` |"),
    "`a | b`\n\n| Site&emsp; | Function |\n|:--|:--|\n| probe&emsp; | `f(int)` |",
  );
});
