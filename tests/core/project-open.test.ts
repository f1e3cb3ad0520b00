// Files, folders and zips as people really save them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { mostBytes, mostFiles } from "../../web/core/project/limits.ts";
import { objectOf, openObject } from "../../web/core/project/open.ts";
import { zipOf } from "../../web/core/project/zip.ts";
import { mapOf, noise, openFolder, openZip, reader, zipped } from "./project-files.ts";

const main = '#include "ball.h"\nint main(void) {}\n';
const game = { "src/main.c": main, "include/ball.h": "int x;\n", Makefile: "all:\n" };
const under = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));
const many = (count: number, extension: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}.${extension}`, ""]));

// From Python's codecs. 表 and 能 end in the byte of a backslash in Shift_JIS.
const words = "ボールの速さを表示する。可能";
const encodings = {
  shiftJis: Buffer.from("837b815b838b82cc91ac82b382f0955c8ea682b782e9814289c2945c", "hex"),
  eucJp: Buffer.from("a5dca1bca5eba4cec2aea4b5a4f2c9bdbca8a4b9a4eba1a3b2c4c7bd", "hex"),
  utf8: Buffer.from(words),
};

test("a wrapping folder is taken off, and what lies about is neither read nor counted", async () => {
  const junk = {
    ...under("hw3/.git/objects/", many(2000, "c")),
    "hw3/.DS_Store": 6e6,
    "hw3/src/._main.c": 4096,
    "__MACOSX/hw3/src/._main.c": 4096,
    "hw3/.vscode/tasks.json": 10,
  };
  const output = [
    "a.gba",
    "a.elf",
    "src/main.o",
    "src/main.c~",
    "src/main.i",
    "src/main.s",
    "build/CMakeFiles/id.c",
    "report.pdf",
  ];
  const { files, ignored, folder } = await openFolder({
    ...under("hw3/", game),
    ...junk,
    ...Object.fromEntries(output.map((path) => [`hw3/${path}`, 9e6])),
  });
  assert.deepEqual([files, ignored, folder], [mapOf(game), output, "hw3"]);
  assert.deepEqual((await openFolder(under("hw3/hw3/", game))).files, mapOf(game));
  assert.deepEqual((await openFolder(under("build/", game))).files, mapOf(game));
  assert.deepEqual([...(await openFolder({ "a/src/main.c": main })).files.keys()], ["src/main.c"]);
});

test("whatever is included is kept as text, even if it looks like build output", async () => {
  const kept = {
    "main.c": '#include "Level.MAP"\n# include <sprite.h>\n#include "gfx\\8x8.raw"\n#include "b.h"',
    "level.map": '1, 2,\n#include "more.d"',
    "more.d": "3",
    "build/sprite.h": "extern int sprite[];",
    "build/sprite.c": "int sprite[1];",
    "gfx/8x8.raw": "0x1f,",
    "b.h": "",
  };
  const { files, ignored } = await openFolder({ ...kept, "build/b.h": 1, "game.map": 1 });
  assert.deepEqual([files, ignored], [mapOf(kept), ["build/b.h", "game.map"]]);
});

test("text reads the same in every encoding, and data is not touched", async () => {
  const text = `// ${words}\r\nint main(void) {}\r\n`;
  const forms = [
    ...Object.values(encodings).map((bytes) =>
      Buffer.concat([Buffer.from("// "), bytes, Buffer.from("\r\nint main(void) {}\r\n")]),
    ),
    Buffer.from(`\uFEFF${text}`),
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  ];
  const data = { "a.bin": Uint8Array.of(65, 66), "b.dat": Uint8Array.of(200, 201), c: noise(99) };
  for (const bytes of forms) {
    const given = { "main.c": bytes, "README.txt": bytes, ...data };
    const expected = { "main.c": text, "README.txt": text, ...data };
    assert.deepEqual((await openFolder(given)).files, mapOf(expected));
    assert.deepEqual((await openZip(zipped(given))).files, mapOf(expected));
    assert.deepEqual(objectOf(await openObject(given, reader)), expected);
  }
});

test("names in a zip may be in Shift_JIS, with backslashes, or with their accents apart", async () => {
  const zip = zipped({
    "XXXX/XX.h": "a",
    "src\\main.c": "b",
    "src\\": "",
    ["ボール.c".normalize("NFD")]: "c",
  });
  for (let at; (at = zip.indexOf("XXXX/XX.h")) >= 0;) zip.write("89db91e82f955c2e68", at, "hex");
  const { files } = await openZip(zip);
  assert.deepEqual(files, mapOf({ "課題/表.h": "a", "src/main.c": "b", "ボール.c": "c" }));
});

test("an odd path is brought inside the project, or is refused by name", async () => {
  const odd = { "../../a.c": "", "/b.c": "", "C:\\x\\c.c": "", "./x//y/../d.c": "", "A.c": "" };
  const plain = ["a.c", "b.c", "x/c.c", "x/d.c", "A.c"];
  assert.deepEqual([...(await openZip(zipped(odd))).files.keys()], plain);
  assert.deepEqual([...(await openObject(odd, reader)).keys()], plain);
  await assert.rejects(
    openObject({ "a.c": "", "./a.c": "" }, reader),
    /Two files have the path a.c/,
  );
  for (const path of ["", "..", "a\nb.c", "a".repeat(256)])
    await assert.rejects(openObject({ [path]: "" }, reader), /cannot be a file’s path/);
  const named = JSON.parse('{"__proto__": "a", "constructor": "b"}');
  assert.deepEqual(objectOf(await openObject(named, reader)), named);
});

test("a script's project keeps its paths and its own bytes, and must have the right shape", async () => {
  const given = { "hw/main.c": main, "hw/a.png": noise(9), "hw/report.pdf": noise(9) };
  const files = await openObject(
    { ...given, "__MACOSX/._a.c": noise(9), "hw/a.o": new Uint8Array(9e6) },
    reader,
  );
  const expected = structuredClone(given);
  given["hw/a.png"].fill(0);
  objectOf(files)["hw/report.pdf"].fill(0);
  assert.deepEqual(objectOf(files), expected);
  for (const bad of [undefined, null, "int main;", [], new Map(), { "a.c": 1 }, { "a.c": [1] }])
    await assert.rejects(openObject(bad, reader), TypeError);
});

test("the limits are exact, and what is past them is refused unread", async () => {
  assert.deepEqual([mostFiles, mostBytes], [500, 4_194_304]);
  assert.equal((await openFolder(many(500, "c"))).files.size, 500);
  await assert.rejects(openFolder(many(501, "c")), /at most 500 files/);
  await assert.rejects(openObject(many(501, "png"), reader), /at most 500 files/);
  await openObject({ "a.c": "あ", "b.bin": new Uint8Array(mostBytes - 3) }, reader);
  const tooLarge = /at most 4194304 bytes.*at least 4194305.*largest file is b\./;
  await assert.rejects(
    openObject({ "a.c": "あ", "b.bin": new Uint8Array(mostBytes - 2) }, reader),
    tooLarge,
  );
  await assert.rejects(openFolder({ "a.c": 1, "b.c": mostBytes }), tooLarge);
  await assert.rejects(openFolder({ "a.c": '#include"b.x"', "b.x": mostBytes - 12 }), tooLarge);
});

test("a picture or a sound that nothing includes makes way, and is named", async () => {
  const { files, tooLarge } = await openFolder({ ...game, "song.wav": 9e6, "a.png": noise(9) });
  assert.deepEqual([files, tooLarge], [mapOf({ ...game, "a.png": noise(9) }), ["song.wav"]]);
});

test("a zip that lies, is damaged or is locked is refused with the cause", async () => {
  const bomb = zipped({ "main.c": new Uint8Array(20e6) });
  await assert.rejects(openZip(bomb), /at most 4194304 bytes/);
  const directory = bomb.lastIndexOf("PK\x01\x02");
  for (const at of [22, directory + 24]) bomb.writeUInt32LE(100, at);

  const whole = zipped({ "main.c": main });
  const flipped = Buffer.from(whole);
  flipped[40] ^= 1;
  for (const bytes of [bomb, flipped, whole.subarray(0, 60), noise(99), new Uint8Array()])
    await assert.rejects(openZip(bytes), /a\.zip cannot be unpacked/);

  for (const at of [6, whole.lastIndexOf("PK\x01\x02") + 8]) whole[at] |= 1;
  await assert.rejects(openZip(whole), /has a password/);
});

test("a saved zip opens again the same", async () => {
  const awkward = {
    "ゲーム/main.c": `// ${words}\r\n`,
    "ゲーム/build/a.o": "",
    "ゲーム/.hidden/notes": "\x01",
    "ゲーム/letters.c": Uint8Array.of(65),
    "ゲーム/a.png": noise(999),
  };
  for (const files of [game, awkward, { "src/main.c": main }].map(mapOf)) {
    for (const name of ["ゲーム", "src"]) {
      const opened = await openZip(zipOf(files, name));
      assert.deepEqual([opened.files, opened.folder], [files, name]);
    }
  }
});
