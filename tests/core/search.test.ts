import assert from "node:assert/strict";
import { test } from "node:test";
import { find } from "../../web/core/search/find.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { paths } from "../../web/node/paths.ts";
import { passagesOf } from "../../web/node/site/search-index.ts";
import { renderLessons } from "../../web/node/site/site.ts";

const course = readCourse(paths.lessons);
// No passage comes from a task, and proving the tasks is most of the work of rendering.
for (const lesson of writtenLessons(course)) {
  lesson.tasks = undefined;
  for (const text of Object.values(lesson.texts))
    text.body = text.body.replaceAll(/^\{\{(task|download) .*\}\}$/gm, "");
}

async function searchIn(language) {
  const passages = passagesOf(course, language, await renderLessons(course, language));
  return (query) => find(passages, query).map(({ passage }) => `${passage.page}#${passage.id}`);
}

test("a search finds the same in quotes, as a question, hyphenated or in the plural", async () => {
  const search = await searchIn("en");
  for (const [plain, ...others] of [
    ["dda", "what is a DDA?", "DDA?", "“DDA”", "How does a DDA work", "DDAs"],
    ["deadzone", "deadzones", "'deadzone'"],
    ["bounce", "bouncing", "bounces"],
    ["velocity", "velocities"],
    ["round_fix", "round_fix()", "`round_fix`"],
  ]) {
    assert.ok(search(plain).length > 0, plain);
    for (const other of others) assert.deepEqual(search(other), search(plain), other);
  }
  for (const query of ["fixed point", '"fixed point"', "fixed-point", "What is fixed point?"]) {
    const places = search(query);
    assert.match(places[0], /^glossary\.html#.*fixed/, query);
    assert.match(
      places.find((place) => place.startsWith("lessons")),
      /fixed-point/,
      query,
    );
  }
  assert.deepEqual(search('"point fixed"'), []);
  assert.ok(search(">>").length > 0);
});

test("in Japanese too", async () => {
  const search = await searchIn("ja");
  assert.ok(search("固定小数点").length > 0);
  for (const query of [
    "「固定小数点」",
    "固定小数点とは？",
    "固定小数点って何",
    "固定小数点とは何ですか",
  ])
    assert.deepEqual(search(query), search("固定小数点"), query);
});
