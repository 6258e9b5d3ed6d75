import assert from "node:assert/strict";
import { it } from "node:test";
import schema from "../../docs/sledlens.schema.json";
import manifest from "../package.json";

const settings = manifest.contributes.configuration.properties;

it("offers every key of .sledlens.yaml as a setting", () => {
  const keys = [...Object.keys(schema.properties), "java"].map((key) => `sledlens.${key}`);
  assert.deepEqual(Object.keys(settings), keys);
  assert.deepEqual(
    Object.keys(settings["sledlens.binaries"].items.anyOf[1]?.properties ?? {}),
    Object.keys(schema.definitions.binary.anyOf[1]?.properties ?? {}),
  );
});
