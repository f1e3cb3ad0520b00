import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { tableOffset } from "../../web/node/site/fonts.ts";
import { initialOf } from "../../web/node/site/initials.ts";
import { catalogueOf } from "../../web/node/locales/catalogue.ts";
import { unpack } from "../../web/core/project/packed.ts";
import { paths } from "../../web/node/paths.ts";
import { renderLessons } from "../../web/node/site/site.ts";
import { readSnippets } from "../../web/node/site/snippets.ts";
import { scratchFolder } from "../support/scratch.ts";

const frontMatter = "---\ntitle: A test\nsummary: Of the builder\n---\n";

/** Renders one lesson, whose own first line is line 5 of its file. */
async function render(body: string, otherFiles = {}) {
  const folder = scratchFolder({
    "course.yaml": "parts:\n  - title: { en: Part, ja: 部 }\n    lessons: [trial]\n",
    "trial/lesson.yaml": "minutes: 5\nstart: lab=motion&x0=0\n",
    "trial/en.md": frontMatter + body,
    "trial/ja.md": frontMatter,
    ...otherFiles,
  });
  const [lesson] = await renderLessons(readCourse(folder), "en");
  return lesson.body.text;
}

test("figures are computed by the engine, and maths is typeset", async () => {
  assert.equal(await render("{{=x at number=fixed&dx=1/3&frame=600}}"), "<p>199.21875</p>\n");
  assert.equal(await render("{{=x:1 at number=fixed&dx=1/3&frame=600}}"), "<p>199.2</p>\n");
  assert.match(await render("$x_0$"), /<msub><mi>x<\/mi><mn>0<\/mn><\/msub>/);
});

test("a figure is revealed by its id, or by words of its English title", async () => {
  for (const [wanted, ids] of [
    ["magnifier", "magnifier"],
    ["Drift", "driftOverTime"],
    ["controls", "controls"],
  ])
    assert.match(await render(`[see](show:reveal=${wanted})`), RegExp(`data-reveal="${ids}"`));
});

test("code is cut from the kernels, with its comment", () => {
  const snippet = readSnippets(paths.kernels).get("round_fix").code;
  assert.match(snippet, /^\/\/ .*\nint round_fix\(fix value\) \{\n[^{}]*\n\}$/);
  assert.ok(readFileSync(join(paths.kernels, "fixed.cpp"), "utf8").includes(snippet));
});

test("the Japanese lessons have every comment in Japanese, and no translation is left over", () => {
  const comments = globSync(join(paths.dist, "ja/lessons/*.html")).flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/class="hljs-comment">\/\/ ([^<]*)/g)].map(
      ([, words]) => words.replaceAll("&lt;", "<").replaceAll("&gt;", ">"),
    ),
  );
  assert.ok(comments.length > 30);
  assert.deepEqual(
    // A file's name, and the mark by which a converted picture is known, are in no language.
    comments.filter(
      (words) => /^[ -~]*[a-z][ -~]*$/.test(words) && !/^\w+\.c$|^Subpixel PNG:/.test(words.trim()),
    ),
    [],
  );
  const kernels = [...readSnippets(paths.kernels).values()].map(({ code }) => code).join("\n");
  const leftOver = Object.keys(catalogueOf("ja").comments).filter(
    (english) => !kernels.includes(`// ${english}`),
  );
  assert.deepEqual(leftOver, []);
});

test("a glossary term stands under its letter, or its row of kana", () => {
  const under = (language, ...words) => words.map((word) => initialOf(word, language)).join(" ");
  assert.equal(under("en", "24.8", "axis", "Byte", "zone"), "0–9 A B Z");
  assert.equal(
    under("ja", "DDA", "ゲート", "ヴ", "ぴくせる", "の", "軸"),
    "英数字 か あ は な その他",
  );
});

test("markup in a lesson stays text", async () => {
  assert.doesNotMatch(await render("<script>x</script>\n\n::: mistake <b>\n:::"), /<script|<b>/);
});

test("a byte order mark and Windows line ends make no difference", async () => {
  const body = "## One {#one}\n\n::: goals\n- {{dx}}\n:::\n\n```kernel\nround_fix\n```\n";
  const saved = `\uFEFF${frontMatter}${body}`.replaceAll("\n", "\r\n");
  assert.equal(await render("", { "trial/en.md": saved }), await render(body));
});

test("spaces and brackets as an input method types them make no difference", async () => {
  const plain = "## 見出し {#a}\n\n- 一\n\n1. 二\n\n三\n\n{{=x at frame=0}}\n";
  for (const space of ["\u3000", "\u00A0"]) {
    const typed = plain.replaceAll(" ", space).replaceAll("\n\n", `\n${space}\n`);
    assert.equal(await render(typed), await render(plain));
  }
  for (const heading of ["##見出し", "＃＃　見出し"])
    assert.equal(await render(heading), "<h2>見出し</h2>\n");
  assert.equal(await render("一行目、\n二行目 and\nmore"), "<p>一行目、二行目 and\nmore</p>\n");
  assert.match(await render("```\n#　kept\n```"), /#\u3000kept/);
  assert.equal(
    await render("これは**「固定小数点」**です"),
    "<p>これは<strong>「固定小数点」</strong>です</p>\n",
  );
  assert.match(await render("[a][1] \\[b]: c\n\n[1]: https://a.example/"), />a<\/a> \[b\]: c/);
});

test("a mistake stops the build with its file and line", async () => {
  for (const [mistake, expected] of [
    ["[x](show:lab=nope)", /en\.md:7: There is no lab “nope”/],
    ["one\ntwo [x](show:dz=1)", /en\.md:8: This lab has no parameter “dz”/],
    ["[x](show:dx=99)", /en\.md:7: dx takes/],
    ["{{dz}}", /en\.md:7: motion has no number parameter “dz”/],
    ["|a|\n|-|\n|{{=nope}}|", /en\.md:9: motion has no readout “nope”/],
    ["{{dx dy}}", /en\.md:7: \{\{dx dy\}\} is none of/],
    ["```kernel\nround_fix\nnope\n```", /en\.md:9: src\/kernels defines no “nope”/],
    ["$\\nope$", /en\.md:7: KaTeX parse error/],
    ["::: nope\n:::", /en\.md:7: there is no box “nope”/],
    ["[x](nope.c)", /en\.md:7: “nope\.c” is not a file in the lesson’s folder/],
    ["[x](../nope/en.md)", /en\.md:7: course\.yaml lists no lesson “nope”/],
    ["{{lesson subpixel/nope}}", /en\.md:7: course\.yaml lists no lesson “subpixel\/nope”/],
    ["[x](show:lab=code&source=@nope.c)", /en\.md:7: there is no file “nope\.c”/],
    ["|a|b|\n|-|-|\n|`x | y`|or|", /en\.md:9: this row has 3 cells.*write \| as \\\|/],
    ["[Hint]: watch", /en\.md:7: “\[Hint\]:” names a link that is never used/],
    ["![x](nope.svg)", /en\.md:7: “nope\.svg” is not/],
  ]) {
    await assert.rejects(render(`nope, dz\n\n${mistake}\n`), expected);
  }
  for (const [files, expected] of [
    [{ "trial/lesson.yaml": "minutes: 5\nstart: lab=nope\n" }, /lesson\.yaml:2: There is no lab/],
    [{ "trial/lesson.yaml": "start: lab=line\nminutes: soon\n" }, /lesson\.yaml:2: minutes/],
    [{ "trial/ja.md": "No front matter" }, /ja\.md:1: a lesson begins/],
    [
      { "trial/ja.md": Buffer.from("\x93Windows-1252\x94 ", "latin1") },
      /ja\.md:1: this file is not UTF-8.*Shift_JIS/,
    ],
  ]) {
    await assert.rejects(render("", files), expected);
  }
});

const words = "{ en: Words, ja: 言葉 }";
const goalTask = `- id: reach
  kind: goal
  setup: dx=1
  frame: 10
  keep: [x0]
  conditions: [{ readout: x, min: 20, unmet: ${words} }]
  answer: dx=2
  wrong: dx=1.5
  question: ${words}
  hints: [${words}]
  solution: ${words}
`;

test("a faulty task stops the build with its file and line", async () => {
  const withTask = (yaml: string, body = "{{task reach}}") =>
    render(body, { "trial/tasks.yaml": yaml });
  assert.match(await withTask(goalTask), /Lab task 1 of 1/);
  for (const [right, wrong, expected] of [
    ["setup: dx=1", "setup: dz=1", /tasks\.yaml:3: This lab has no parameter “dz”/],
    ["setup: dx=1", "setup: lab=nope", /tasks\.yaml:3: There is no lab “nope”/],
    ["setup: dx=1", "setup: dx=3", /tasks\.yaml:3: setup reaches the goal/],
    ["[x0]", "[z0]", /tasks\.yaml:5: motion has no parameter “z0”/],
    ["readout: x", "readout: z", /tasks\.yaml:6: motion has no readout “z”/],
    ["min: 20, ", "", /tasks\.yaml:6: conditions: give either/],
    [
      "answer: dx=2",
      "answer: dx=2&x0=5",
      /tasks\.yaml:7: answer does not reach the goal: it changes x0/,
    ],
    [
      "answer: dx=2",
      "answer: dx=1.25",
      /yaml:7: .*at frame 10, x is 12\.5, and must be at least 20\.$/,
    ],
    ["wrong: dx=1.5", "wrong: dx=4", /tasks\.yaml:8: wrong reaches the goal/],
    ["kind: goal", "kind: essay", /tasks\.yaml:2: kind: a task’s kind is predict/],
  ]) {
    await assert.rejects(withTask(goalTask.replace(right, wrong)), expected);
  }
  await assert.rejects(withTask(goalTask + goalTask), /tasks\.yaml:12: id: “reach” is used twice/);
  await assert.rejects(withTask(goalTask, ""), /en\.md:1: the task “reach” has no place/);
  await assert.rejects(
    withTask(goalTask, "{{task other}}"),
    /en\.md:5: tasks\.yaml has no task “other”/,
  );
});

test("words that YAML would take for its own syntax are kept, or refused with the fix", async () => {
  const withQuestion = (line) =>
    render("{{task reach}}", {
      "trial/tasks.yaml": goalTask.replace(`  question: ${words}`, line),
    });
  for (const text of ["After #define ONE 256", "!done", "&x + 1", "*p", "Lab 2: shifts", "`x`"]) {
    await assert.rejects(
      withQuestion(`  question: ${text}`),
      /tasks\.yaml:9: .*single quotes/,
      text,
    );
    const shown = /class="question">\s*<p>(.*?)<\/p>/.exec(
      await withQuestion(`  question: '${text}'`),
    );
    assert.equal(shown[1].replace("&amp;", "&").replace(/<\/?code>/g, "`"), text);
  }
  assert.match(await withQuestion("  question: 'Why?' # a comment"), /<p>Why\?<\/p>/);
  assert.match(await withQuestion("  question: Why?\n  # a comment"), /<p>Why\?<\/p>/);
  assert.match(await withQuestion("  question: Why?\n  shows: [x] # a comment"), /<p>Why\?<\/p>/);
  for (const [line, expected] of [
    ["  question: #define", /yaml:9: YAML would not keep “#define”/],
    ["  question: Look at ball # 2 in the lab", /yaml:9: YAML would not keep “# 2 in the lab”/],
    ["  question:\n    en: Ball # 2", /yaml:10: YAML would not keep “# 2”/],
    ["  question: Look at ball\n    # 2 in the lab", /yaml:9: YAML would not keep “# 2 in/],
    ["  question: # of balls?", /yaml:9: YAML would not keep “# of balls\?”/],
    ["\tquestion: Why?", /yaml:9: indent with plain spaces/],
    ["  questoin: Why?", /yaml:9: there is no key “questoin”/],
    ["", /yaml:1: question: this is missing/],
  ]) {
    await assert.rejects(withQuestion(line), expected);
  }
});

test("a lesson can name programs, handouts and other lessons", async () => {
  const files = {
    "course.yaml": "id: c1\nparts:\n  - title: Part\n    lessons: [trial, subpixel/lines]\n",
    "trial/lesson.yaml": "minutes: 5\nstart: https://a.example/play.html#lab=code&source=@half.c\n",
    "trial/half.c": 'int main(void) { printf("%d\\n", 7 / 2); }\n',
    "trial/tasks.yaml":
      "- { id: half, kind: predict, setup: '', watch: '', readout: output, question: Q, hints: [H], solution: S }",
  };
  const body = await render(
    "{{lesson subpixel/lines}}, {{lesson subpixel/dda}}, [a](../trial/en.md#b), [c](half.c)\n\n{{task half}}",
    files,
  );
  assert.match(body, /<a href="lines\.html">lesson 2<\/a>, Subpixel’s lesson “Exact fractions/);
  assert.match(
    body,
    /href="trial\.html#b".*href="\.\.\/assets\/handout-\w+\.c" download="half\.c"/,
  );
  assert.match(body, /data-task="c1-trial\/half"[^>]*expected&#34;:3,/);
});

test("a function task whose answers do not behave as it says stops the build", async () => {
  const both = "{ en: Words., ja: Words. }";
  const returning = (value) => `"int round_fix(fix v) { return ${value}; }"`;
  const yaml = `- id: own
  kind: write
  exercise: round
  setup: lab=fixed&op=mul-rounded
  starter: ${returning("0")}
  answer: ${returning("v + 128 >> 8")}
  slips: [{ code: ${returning("v >> 8")}, why: ${both} }, { code: ${returning("v / 256")}, why: ${both} }]
  question: ${both}
  hints: [${both}]
  solution: ${both}
`;
  const build = (text) => render("{{task own}}", { "trial/tasks.yaml": text });
  await build(yaml);
  for (const [from, to, problem] of [
    [
      "exercise: round",
      "exercise: line",
      /yaml:3: .*“line” belongs to lab=line, and setup opens lab=fixed/,
    ],
    [
      "round\n  setup: lab=fixed&op=mul-rounded",
      "no-such-exercise\n  setup: lab=code",
      /yaml:3: .*are: .*dda \(lab=motion\), .*round \(lab=fixed\)/,
    ],
    ["&op=mul-rounded", "", /yaml:4: with this setup the lab does not call/],
    ["return 0;", "return 0", /yaml:5: this code does not compile/],
    ["v + 128", "v + 127", /yaml:6: this code is wrong: round_fix\(value = 384/],
    ["v / 256", "v + 0x80 >> 8", /yaml:7: this code passes/],
    ["v / 256", "v >> 4 >> 4", /yaml:7: two slips give the same results/],
  ]) {
    await assert.rejects(build(yaml.replace(from, to)), problem);
  }
});

test("a lesson has three to six tasks besides its C, and so has any part after its summary", () => {
  for (const { name, tasks, texts } of writtenLessons(readCourse(paths.lessons))) {
    const [main, further] = texts.en.body
      .split("::: summary")
      .map(
        (text) =>
          tasks.data.filter(({ id, kind }) => kind !== "write" && text.includes(`{{task ${id}}}`))
            .length,
      );
    assert.ok(
      main >= 3 && main <= 6 && further <= 6,
      `${name} has ${main} tasks, and then ${further}`,
    );
  }
});

/** A link or a check without its comments and titles, which are translated. */
function inNoLanguage(attribute: string): string {
  const packed = /project=([\w.-]+)/.exec(attribute)?.[1];
  const files = packed ? [...unpack(packed, catalogueOf("en").t).files].join("\n") : "";
  return attribute
    .replace(/project=[\w.-]+/, files)
    .replaceAll(/\/\/%20/g, "// ")
    .replaceAll(/\/\/ .*?(?=\\n|%0A|\n|<|$)/g, "//")
    .replaceAll(/title&#34;:&#34;.*?&#34;/g, "title");
}

test("both languages of each lesson have the same sections, buttons, numbers and code", () => {
  const skeleton = (path: string) =>
    /<article[^]*<\/article>/
      .exec(readFileSync(join(paths.dist, path), "utf8"))[0]
      .match(
        / (id|data-show|data-scene|data-parameter|data-readout|data-check)="[^"]*"|<pre[^]*?<\/pre>/g,
      )
      .map(inNoLanguage);
  for (const { name } of writtenLessons(readCourse(paths.lessons))) {
    const english = skeleton(`lessons/${name}.html`);
    assert.ok(english.length > 0, name);
    assert.deepEqual(skeleton(`ja/lessons/${name}.html`), english, name);
  }
});

test("every address in the built site is relative and leads to a file", () => {
  let checked = 0;
  for (const file of globSync("**/*.{html,css}", { cwd: paths.dist, exclude: ["*offline*"] })) {
    const text = readFileSync(join(paths.dist, file), "utf8");
    for (const [, address] of text.matchAll(/(?: href="| src="|url\()([^")#]+)/g)) {
      if (/^(&|data:)/.test(address)) continue;
      assert.doesNotMatch(address, /^(\/|\w+:)/, file);
      assert.ok(existsSync(join(paths.dist, dirname(file), address)), `${file}: ${address}`);
      checked++;
    }
  }
  assert.ok(checked > 50);
});

test("the notices cover what is shipped", () => {
  const notices = readFileSync(join(paths.dist, "third-party-notices.txt"), "utf8");
  for (const owner of [
    "Sam Lantinga",
    "Omar Cornut",
    "Emscripten authors",
    "Khan Academy",
    "Open Font License",
  ]) {
    assert.ok(notices.includes(owner), owner);
  }
});

await test("a font's table is found even where an earlier entry spells its tag", () => {
  const ttf = Buffer.alloc(60);
  ttf.writeUInt16BE(3, 4);
  ttf.write("glyf", 12);
  ttf.write("hhead", 27);
  ttf.write("hhea", 44);
  ttf.writeUInt32BE(1234, 52);
  assert.equal(tableOffset(ttf, "hhea"), 1234);
});

test("subpixel.js is under 5 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(paths.dist, "subpixel.js"))).length < 5000);
});
