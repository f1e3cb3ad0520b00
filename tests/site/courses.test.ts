import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parameterReference, referencePath } from "../../tools/reference.ts";
import { startCourse } from "../../web/node/cli/init.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { Output } from "../../web/node/site/output.ts";
import { buildSite, renderLessons } from "../../web/node/site/site.ts";
import { scratchFolder } from "../support/scratch.ts";

const shiftJisCodes = new Map();
for (let code = 0x8140; code < 0xa000; code++) {
  const bytes = [code >> 8, code & 0xff];
  shiftJisCodes.set(new TextDecoder("shift_jis").decode(Uint8Array.from(bytes)), bytes);
}
const savers = {
  "BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  Shift_JIS: (text) =>
    Buffer.from(
      [...text].flatMap((character) => shiftJisCodes.get(character) ?? character.charCodeAt(0)),
    ),
};

function japaneseCourse(save = (text) => text, folder = "第1回 ボール") {
  return scratchFolder({
    "course.yaml": save(
      "title: ゲームの数学\nparts:\n  - title: はじめに\n    lessons: [第1回 ボール]\n",
    ),
    [`${folder}/lesson.yaml`]: save("# ボール\nstart: lab=motion\nminutes: １０\n"),
    [`${folder}/ja.md`]: save(
      "---\ntitle: 表示のソース\nsummary: ためし\n---\n\n$a\\,b$ と {{dx}}\n\n![写真](<図 1.png>)\n",
    ),
    [`${folder}/図 1.png`]: "picture",
  });
}

test("a course in one language has that language at its root, and its pictures", async () => {
  const { files } = await buildSite(japaneseCourse());
  const pages = [...files.keys()].filter((path) => /^(ja\/|lessons\/|index)/.test(path));
  assert.match(pages.sort().join(), /^index\.html,lessons\/1-[0-9a-f]{6}\.html$/);
  const page = Buffer.from(files.get(pages[1])).toString();
  assert.match(page, /<html lang="ja">[^]*<title>表示のソース · ゲームの数学/);
  assert.doesNotMatch(page, / style=/);
  // With no lesson on either side, one link goes to the list.
  assert.equal(/<nav class="neighbours"[^]*?<\/nav>/.exec(page)[0].match(/<a /g).length, 1);
  assert.equal(
    Buffer.from(files.get(/src="\.\.\/(assets\/picture[^"]+)/.exec(page)[1])).toString(),
    "picture",
  );
});

test("a course reads the same however it was saved", async () => {
  const read = async (folder) => {
    const course = readCourse(folder);
    const [{ lesson, body }] = await renderLessons(course, "ja");
    return [course.title, lesson.name, lesson.minutes, lesson.texts.ja.title, body.text];
  };
  const clean = await read(japaneseCourse());
  for (const [name, save] of Object.entries(savers))
    assert.deepEqual(await read(japaneseCourse(save)), clean, name);
  assert.deepEqual(await read(japaneseCourse(undefined, "第1回 ボール".normalize("NFD"))), clean);
});

test("a mistake in the list of lessons has its line", () => {
  for (const [second, problem] of [
    ["subpixel/line", /course\.yaml:5: there is no lesson “subpixel\/line”.*subpixel\/lines/],
    ["../elsewhere", /course\.yaml:5: there is no lesson/],
    ["subpixel/dda", /course\.yaml:5: the course already has/],
  ]) {
    const folder = scratchFolder({
      "course.yaml": `parts:\n  - title: A\n    lessons:\n      - subpixel/dda\n      - ${second}\n`,
    });
    assert.throws(() => readCourse(folder), problem);
  }
});

test("a new course has the whole project, and the texts of its own language alone", (context) => {
  context.mock.method(console, "log", () => undefined);
  const [english, japanese] = ["en", "ja"].map((language) => {
    const folder = scratchFolder();
    startCourse(folder, language);
    return (file: string) => readFileSync(join(folder, "first-lesson", file), "utf8");
  });
  assert.equal(japanese("racket/main.c"), english("racket/main.c"));
  assert.match(japanese("racket/racket.c"), /ラケット/);
  assert.throws(() => japanese("en.md"), /ENOENT/);
});

test("a build deletes only what an earlier build wrote", () => {
  const root = scratchFolder({ "outside.txt": "kept" });
  const folder = join(root, "site");
  const write = (...paths) => {
    const output = new Output();
    for (const path of paths) output.add(path, "built");
    output.writeTo(folder);
  };
  write("index.html", "old/a.html", "shared/b.html");
  writeFileSync(join(folder, "shared/mine.txt"), "kept");
  writeFileSync(join(folder, ".subpixel-files"), "\n../outside.txt", { flag: "a" });
  write("index.html");
  const left = ["index.html", "old", "shared/b.html", "shared/mine.txt", "../outside.txt"].filter(
    (path) => existsSync(join(folder, path)),
  );
  assert.deepEqual(left, ["index.html", "shared/mine.txt", "../outside.txt"]);
  assert.throws(() => new Output().writeTo(root), /did not write/);
});

test("docs/teachers/parameters.md is current", async () => {
  assert.ok(
    readFileSync(referencePath, "utf8") === (await parameterReference()),
    "Run make reference.",
  );
});
