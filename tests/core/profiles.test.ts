import assert from "node:assert/strict";
import { test } from "node:test";
import { storedGate } from "../../web/app/pads/own-gate.ts";
import { fromEngine, keyOf, rebound, toEngine } from "../../web/core/pads/profile.ts";
import { readProfileFile, writeProfileFile } from "../../web/core/pads/profile-file.ts";
import { storedProfiles } from "../../web/app/pads/profiles.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { releasedText } from "./released.ts";
import { chosenFile } from "./text-file.ts";

const releasedFile = releasedText("profiles.json");
const released = JSON.parse(releasedFile).profiles;

const read = (content) => readProfileFile(chosenFile(content, "pads.json"), catalogueOf("en").t);

await test("released profiles and gates open whole", async () => {
  assert.deepEqual(await read(releasedFile), released);
  assert.deepEqual(await read(writeProfileFile(released)), released);
  assert.deepEqual(storedProfiles.read({ version: 1, ...released[0] }), released[0]);
  assert.deepEqual(released.map(keyOf), ["0079:1846", "name:連射パッド"]);

  const gate = { isReal: true, outline: Array(32).fill(0.45) };
  assert.deepEqual(storedGate.read({ version: 1, ...gate }), gate);
  assert.equal(storedGate.read({ version: 1, ...gate, outline: [0.45] }), undefined);
});

await test("a file saved by Notepad gives the same profiles", async () => {
  const edited = `\uFEFF${releasedFile.replaceAll("\n", "\r\n")}`;
  assert.deepEqual(await read(edited), released);
  assert.deepEqual(await read(Buffer.from(edited, "utf16le")), released);
});

await test("a bad file is refused with its cause", async () => {
  const cases = [
    [releasedFile.slice(0, 200), /damaged or cut off/],
    [releasedFile.replace("profiles", "progress"), /not a file of Subpixel controller/],
    [releasedFile.replace('"version": 1', '"version": 2'), /newer Subpixel \(version 2\)/],
    [releasedFile.replace('"button": 1', '"button": -1'), /“bindings.a” of profile 1/],
    [releasedFile.replace('"from": -1', '"from": 1'), /“bindings.l” of profile 1/],
    [releasedFile.replace('"toward": "left"', '"toward": "west"'), /“bindings.left” of profile 1/],
    [releasedFile.replace('"a":', '"__proto__":'), /“bindings.__proto__”/],
    [releasedFile.replace('"vendorId": null', '"vendorId": 1'), /“productId” of profile 2/],
    [writeProfileFile([released[0], released[0]]), /profile 2 is for the same controller/],
    [writeProfileFile(Array(201).fill(released[1])), /at most 1 MB and 200/],
    [" ".repeat(1_000_001), /at most 1 MB/],
  ];
  for (const [content, cause] of cases) await assert.rejects(read(content), cause);
});

await test("a binding survives the trip through the engine's numbers", () => {
  for (const binding of Object.values(released[0].bindings)) {
    assert.deepEqual(fromEngine(toEngine(binding)), binding);
  }
});

await test("an input leaves its old key, but can also work the stick", () => {
  const { bindings } = rebound(rebound(released[0], "b", { button: 1 }), "stickDown", {
    button: 1,
  });
  assert.deepEqual([bindings.a, bindings.b], [undefined, { button: 1 }]);
  assert.deepEqual(bindings.stickDown, { button: 1 });
});
