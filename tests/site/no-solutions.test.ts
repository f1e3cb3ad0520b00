import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { unzipSync } from "fflate";
import { paths } from "../../web/node/paths.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { ourExercises } from "../../web/node/site/exercises/ours.ts";
import { buildSite, openSiteTools, renderLessons } from "../../web/node/site/site.ts";
import { scratchFolder } from "../support/scratch.ts";
import { secretCourse } from "../support/secret-course.ts";

const entities = { quot: '"', lt: "<", gt: ">", amp: "&" };

function unescaped(text: string) {
  return text
    .replace(
      /&#(\d+);|&(quot|lt|gt|amp);/g,
      (_, code, name) => entities[name] ?? String.fromCharCode(code),
    )
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}

/** A part of a link's project is five digits of a hash, and then deflated bytes. */
function inflated(digits: string) {
  try {
    return [inflateRawSync(Buffer.from(digits.slice(5), "base64"))];
  } catch {
    return [];
  }
}

/** The text of a file, and of all that is packed inside it. */
function* textsIn(bytes: Buffer): Generator<string> {
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04") {
    for (const [path, content] of Object.entries(unzipSync(bytes))) {
      yield path;
      yield* textsIn(Buffer.from(content));
    }
    return;
  }
  const text = unescaped(bytes.toString());
  yield text;
  for (const digits of new Set(text.match(/[\w+/-]{24,}/g))) {
    for (const inner of [Buffer.from(digits, "base64"), ...inflated(digits)]) yield* textsIn(inner);
  }
}

function foundIn(files: Iterable<Uint8Array | string>, words: string[]) {
  const texts = [...files].flatMap((content) => [...textsIn(Buffer.from(content))]).join("\n");
  return words.filter((word) => texts.includes(word));
}

const { files, solutions, privates, unseen } = secretCourse();
const all = [...solutions, ...privates, ...unseen];
const course = scratchFolder(files);
const out = join(course, "dist");
const full = await buildSite(course);
full.writeTo(out);

const main = join(paths.web, "node/cli/main.ts");
execFileSync(process.execPath, ["--import", "tsx", main, "build", course, "--no-solutions"]);
const written = new Map(
  readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(out, path), readFileSync(path)]),
);

test("the search finds every solution in each output of a full build, and nothing private", () => {
  const packages = ["subpixel-offline.html", "subpixel-scorm.zip"];
  const site = [...full.files].flatMap(([path, content]) =>
    packages.includes(path) ? [] : [content],
  );
  assert.deepEqual(foundIn(site, all), solutions);
  for (const name of packages)
    assert.deepEqual(foundIn([full.files.get(name)], all), solutions, name);
});

test("the search finds the private cases in the edition for marking", async () => {
  const read = readCourse(course);
  const tools = await openSiteTools(read, "en", "marking");
  const [{ body }] = await renderLessons(read, "en", tools);
  assert.deepEqual(foundIn([body.text, ...tools.exercises.values()], privates), privates);
});

test("build --no-solutions leaves no secret in its folder, even over a full build", () => {
  assert.deepEqual(foundIn([...written.keys(), ...written.values()], all), []);
  const page = unescaped(written.get("lessons/week.html").toString());
  assert.match(page, /Question choose[^]*Hint choose/);
  assert.doesNotMatch(page, /Worked solution|Show the solution|"correct"|"expected"/);
});

test("courses that differ only in their secrets give the same bytes, fonts and all", async () => {
  const other = await buildSite(scratchFolder(secretCourse(4).files), { edition: "no-solutions" });
  const differing = [...other.files].filter(
    ([path, content]) => !written.get(path)?.equals(content),
  );
  assert.deepEqual(
    differing.map(([path]) => path),
    [],
  );
  assert.equal(written.size, other.files.size + 1);
});

test("of our own exercises' answers, the site has only the one in the playground's example", () => {
  const bodies = new Map(
    [...ourExercises()].flatMap(([name, { answer }]) =>
      answer.includes("{") ? [[answer.slice(answer.indexOf("{")).trim(), name]] : [],
    ),
  );
  assert.ok(bodies.size > 5);
  const found = foundIn(written.values(), [...bodies.keys()]);
  assert.deepEqual(
    found.map((body) => bodies.get(body)),
    ["round"],
  );
});
