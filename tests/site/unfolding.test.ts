import assert from "node:assert/strict";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { readCourse } from "../../web/node/site/course.ts";
import { openBareEngine } from "../../web/node/site/headless-engine.ts";
import { renderLessons } from "../../web/node/site/site.ts";
import { figuresOf } from "../../web/node/site/state.ts";
import { scratchFolder } from "../support/scratch.ts";

/** The text's own first line is line 5 of its file. */
async function render(body: string, tasks?: string) {
  const folder = scratchFolder({
    "course.yaml": "parts:\n  - title: Part\n    lessons: [trial]\n",
    "trial/lesson.yaml": "minutes: 5\nstart: lab=motion&x0=0\n",
    "trial/en.md": `---\ntitle: A test\nsummary: Of unfolding\n---\n${body}`,
    ...(tasks && { "trial/tasks.yaml": tasks }),
  });
  const [lesson] = await renderLessons(readCourse(folder), "en");
  return lesson.body.text;
}

function attributes(page: string, name: string) {
  return [...page.matchAll(RegExp(` ${name}="([^"]*)"`, "g"))].map(([, text]) =>
    JSON.parse(text.replace(/&quot;|&#34;/g, '"')),
  );
}

const opening = "{{show controls=dx&figures=none&captions=none}}\n\n";

function goal({ setup = "dx=1", answer = "dx=2", question = "Get there.", more = "" }) {
  return `- id: go
  kind: goal
  setup: ${setup}
  frame: 10
  question: ${question}
  conditions: [{ readout: x, is: 20, unmet: Not there. }]
  answer: ${answer}
  wrong: dx=0
  hints: [Go on.]
  solution: Two.
${more}`;
}

test("a list that is left out stays, and a button's own lists do not outlast it", async () => {
  const page = await render(
    `${opening}[a](show:dx=2&reveal=Inside)\n\n{{show controls=number:int, dy}}\n\n{{show lab=line&controls=x1}}\n`,
  );
  const bare = { lab: "motion", controls: ["dx"], figures: [], captions: [] };
  assert.deepEqual(attributes(page, "data-scene"), [
    bare,
    { ...bare, figures: ["magnifier"] },
    { ...bare, controls: ["number:int", "dy"] },
    { lab: "line", controls: ["x1"] },
  ]);
});

test("a lesson with no {{show}} line keeps a button's controls in its link, and draws no goal", async () => {
  const page = await render(
    "[a](show:controls=dy)\n\n{{task go}}\n",
    goal({ setup: "controls=dy" }),
  );
  assert.match(page, /data-show="[^"]*controls=dy/);
  assert.deepEqual(attributes(page, "data-scene"), []);
  assert.equal(attributes(page, "data-check")[0].conditions[0].isDrawn, false);
});

test("a mistake in a {{show}} line has its line and its cause", async () => {
  for (const [line, problem] of [
    ["{{show controls=dz}}", /en\.md:7: controls takes one of: .*dx.*“dz”/],
    ["{{show controls=number:long}}", /en\.md:7: .*number:int, number:fixed.*“number:long”/],
    ["{{show figures=plot}}", /en\.md:7: figures takes one of: .*magnifier/],
    ["{{show dx=2}}", /en\.md:7: .*not “dx”. Scrolling sets no values/],
    ["Text {{show controls=dx}}", /en\.md:7: .*needs a line of its own/],
    [
      "[a](show:reveal=driftOverTime)",
      /en\.md:7: in this state there is no figure “driftOverTime”/,
    ],
  ])
    await assert.rejects(render(`${opening}${line}\n`), problem);
});

test("a task that needs what it does not show is refused", async () => {
  const build = (parts) => render(`${opening}{{task go}}\n`, goal(parts));
  await build({});
  await build({ setup: "dx=1&figures=magnifier", question: "See “Inside the pixel”." });
  for (const [parts, problem] of [
    [{ setup: "dx=1&controls=dy" }, /tasks\.yaml:7: answer changes dx.*Add dx to controls=/],
    [{ setup: "controls=dx,number:fixed", answer: "dx=2&number=int" }, /Add number:int to/],
    [{ question: "See “Inside the pixel”." }, /tasks\.yaml:5: .*Add figures=magnifier/],
    [{ question: "Set “Number type”." }, /names the control “Number type”/],
    [
      { setup: "dx=1&figures=driftOverTime", question: "See “Drift of x, in pixels”." },
      /does not show/,
    ],
    [{ more: "  marks: [{ x: 300, y: 5 }]" }, /the screen runs from x = 0 to 240/],
  ])
    await assert.rejects(build(parts), problem);
});

test("a mark's label stays text", async () => {
  const more = "  marks: [{ x: 20, y: 80, label: <b>here }]";
  assert.match(
    await render(`${opening}{{task go}}\n`, goal({ more })),
    /&(lt|#60);b&(gt|#62);here/,
  );
});

test("each lab declares the figures that have a title", async () => {
  const { session } = await openBareEngine(paths.engine, "en");
  for (const { name, figures } of session.labs) {
    assert.deepEqual(new Map(figures.map((each) => [each.name, each.label])), figuresOf(name));
  }
});
