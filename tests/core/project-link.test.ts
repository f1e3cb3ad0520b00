// A project in a link, and on its way to the workbench.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Projects } from "../../web/core/engine/projects.ts";
import { pack, unpack } from "../../web/core/project/packed.ts";
import { fingerprint } from "../../web/core/stored/fingerprint.ts";
import { dice } from "./dice.ts";
import { mapOf, noise, t } from "./project-files.ts";

const table = Array.from({ length: 20_000 }, (_, index) => `0x${(index % 97).toString(16)}`).join();
const files = mapOf({
  "src/main.c": "\uFEFF// 日本語\r\n",
  "a.png": noise(500),
  empty: "",
  "table.c": table,
});
const packed = pack({ files, title: "ゲーム" });

function partOf(header: object, bytes = Buffer.of()) {
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), bytes]);
  return fingerprint(plain) + deflateRawSync(plain).toString("base64url");
}

test("a project comes back whole from a link that is far shorter than it", () => {
  assert.deepEqual(unpack(packed, t), { files, title: "ゲーム" });
  assert.match(packed, /^1\.[\w.-]+$/);
  assert.ok(packed.length < table.length / 20);
  const last = Buffer.from(packed.split(".").at(-1).slice(5), "base64url");
  assert.equal(
    inflateRawSync(last).toString(),
    `{"files":[["table.c",${table.length},"text"]]}\n${table}`,
  );
});

test("a damaged link is refused, and never misread", () => {
  const below = dice(1);
  for (let round = 0; round < 200; round++) {
    const at = below(packed.length - 2);
    const damaged = packed.slice(0, at) + (round % 2 === 0 ? "" : `A${packed.slice(at + 1)}`);
    try {
      assert.deepEqual(unpack(damaged, t).files, files);
    } catch (error) {
      assert.match(error.message, /^This link’s project is damaged or cut off/);
    }
  }
  assert.throws(() => unpack(packed.slice(0, packed.lastIndexOf(".")), t), /cut off/);
  assert.throws(() => unpack("2.AAAA", t), /newer Subpixel/);
});

test("a link cannot bring more than the limits allow, or an odd path", () => {
  const one = (path: string, size: number) =>
    `1.${partOf({ count: 1, files: [[path, size, "data"]] }, Buffer.alloc(size))}`;
  assert.equal(unpack(one("a", 4_194_304), t).files.size, 1);
  assert.throws(() => unpack(one("a", 4_194_305), t), /at most 4194304 bytes/);
  assert.throws(() => unpack(one("a", 30e6), t), /more than 4194304 bytes/);
  assert.throws(() => unpack(one("../a", 1), t), /damaged/);
  const list = Array.from({ length: 501 }, (_, index) => [`f${index}`, 0, "text"]);
  assert.throws(() => unpack(`1.${partOf({ count: 501, files: list })}`, t), /at most 500 files/);
});

test("only the files that have changed cross to the workbench", () => {
  const calls = [];
  const projects = new Projects({
    putFile: (path) => calls.push(`put ${path}`),
    removeFile: (path) => calls.push(`remove ${path}`),
    nameProject: () => undefined,
  });
  const name = projects.sourceFor(files);
  assert.equal(calls.splice(0).length, 4);
  const edited = new Map(files).set("src/main.c", "edited");
  edited.delete("empty");
  const editedName = projects.sourceFor(edited);
  assert.deepEqual(calls, ["remove empty", "put src/main.c"]);
  assert.notEqual(editedName, name);
  assert.equal(projects.programIn(editedName), edited);
  assert.equal(projects.sourceFor(structuredClone(files)), name);
  assert.equal(projects.sourceFor(mapOf({ "main.c": "int x;" })), "int x;");
  assert.equal(projects.textIn(projects.sourceFor(table)), table);
});
