import assert from "node:assert/strict";
import { it } from "node:test";
import { plainText } from "../src/plainText";

it("breaks up icons and links without a visible change", () => {
  for (const name of [
    "$(bug)",
    "a\\$(sync~spin)",
    "[run](command:x)",
    "[see](HTTPS://x.invalid)",
  ]) {
    assert.doesNotMatch(plainText(name), /\$\(|\]\(/);
    assert.equal(plainText(name).replaceAll("\u200b", ""), name);
  }
});

it("leaves ordinary names as they are", () => {
  for (const name of ["Row::operator[](int)", "main::$_0::operator()() const", "-[Book add:]"]) {
    assert.equal(plainText(name), name);
  }
});
