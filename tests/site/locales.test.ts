import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodeText } from "../../web/core/text/decode.ts";
import { paths } from "../../web/node/paths.ts";
import { OwnLocales } from "../support/locales.ts";
import { scratchFolder } from "../support/scratch.ts";

function build(locales: OwnLocales) {
  const course = scratchFolder({ "course.yaml": "parts: [{ title: A, lessons: [subpixel/dda] }]" });
  return locales.run("web/node/cli/main.ts", "build", course);
}

test("a key that is missing or unused, or a wrong placeholder, fails the build by name", () => {
  const locales = new OwnLocales(scratchFolder());
  locales.edit("en/disc.json", (disc) => {
    delete disc.title;
    disc.spare = "Nothing shows this";
    disc.screen.points = "{count} of {total}";
  });
  locales.edit("en/player.json", (player) => delete player.play);
  locales.edit("en/pads.json", (pads) => (pads.spare = "Nor this"));
  locales.edit("ja/tasks.json", (tasks) => {
    delete tasks.done;
    tasks.hint = "ヒント {numero}";
  });
  locales.edit("ja/_comments.json", (comments) => (comments["No such comment."] = "なし"));
  const { status, stderr } = build(locales);
  assert.equal(status, 1);
  for (const expected of [
    /src\/labs\/disc\/spec\.cpp:\d+: the key disc\.title is missing from .*en\/disc\.json/,
    /web\/app\/player\/twins\.ts:\d+: the key player\.play is missing/,
    /en\/disc\.json:\d+: no code uses the key disc\.spare/,
    /en\/pads\.json:\d+: no code uses the key pads\.spare/,
    /description\.cpp:\d+: disc\.screen\.points has the placeholder \{total\}/,
    /ja\/disc\.json:\d+: English has no key disc\.title/,
    /ja\/tasks\.json:1: the key tasks\.done is missing/,
    /ja\/tasks\.json:\d+: the placeholders of tasks\.hint must be: count, number/,
    /_comments\.json:\d+: no kernel has this comment/,
  ])
    assert.match(stderr, expected);
});

test("a message that is not ICU's, or has a form that its language lacks, is named", () => {
  for (const [text, expected] of [
    ["{count", /ja\/search\.json:\d+: search\.count: /],
    ["{count, plural, one {#} other {#}}", /search\.count: a plural .* has the forms other/],
  ]) {
    const locales = new OwnLocales(scratchFolder());
    locales.edit("ja/search.json", (search) => (search.count = text));
    assert.match(build(locales).stderr, expected);
  }
});

test("the engine and the page choose the plural forms that Intl does, in a language with four", () => {
  const locales = new OwnLocales(scratchFolder());
  cpSync(join(locales.folder, "en"), join(locales.folder, "pl"), { recursive: true });
  const forms = "{count, plural, one {# one} few {# few} many {# many} other {# other}}!";
  locales.edit("pl/disc.json", (disc) => (disc.screen.points = forms));
  locales.edit("pl/search.json", (search) => (search.count = forms));
  const counts = [1, 2, 5, 12, 22, 101, 102, 112, 1024, 20_013];
  const script = `
    import { openHeadlessEngine } from "./web/node/site/headless-engine.ts";
    const { session } = await openHeadlessEngine(${JSON.stringify(paths.engine)}, "pl");
    for (const count of ${JSON.stringify(counts)}) {
      session.open("disc", [["count", String(count)]]);
      console.log(session.screenInWords().split(" With")[0], session.locale.t("search.count", { count }));
    }`;
  const { stdout, stderr } = locales.run("--input-type=module", "--eval", script);
  const said = (count) => `${count} ${new Intl.PluralRules("pl").select(count)}!`;
  assert.equal(stdout + stderr, counts.map((count) => `${said(count)} ${said(count)}\n`).join(""));
});

test("text reads the same in each encoding that people save it in", () => {
  const text = "// 第1回 ①～ ボール\nint x;";
  const bytes = (hex: string) =>
    Buffer.concat([Buffer.from("// "), Buffer.from(hex, "hex"), Buffer.from("\nint x;")]);
  assert.equal(decodeText(bytes("91e63189f1208740816020837b815b838b")), text);
  assert.equal(decodeText(bytes("a5dca1bca5eba4cec2aea4b5")), "// ボールの速さ\nint x;");
  for (const control of ["\x1B[31m", "\0"])
    assert.equal(decodeText(Buffer.from(`“é”${control}a`)), `“é”${control}a`);
  assert.equal(decodeText(Buffer.from(`\uFEFF${text}😀`)), `${text}😀`);
  assert.equal(decodeText(Buffer.from("\uFEFF一a", "utf16le")), "一a");
  const latin = "café ½ ".repeat(100_000);
  assert.equal(decodeText(Buffer.from(latin, "latin1")), latin);
  assert.equal(decodeText(Buffer.from(`\uFEFF${text}😀`, "utf16le").swap16()), `${text}😀`);
});
