// What a ```kernel block shows is C, is whole, and can be pasted into its lesson's tasks.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { paths } from "../../web/node/paths.ts";
import { readCourse, writtenLessons } from "../../web/node/site/course.ts";
import { addOurExercises } from "../../web/node/site/headless-engine.ts";
import { listingOf, readSnippets } from "../../web/node/site/snippets.ts";
import { withGiven } from "../../web/node/site/tasks/read.ts";
import { scratchFolder } from "../support/scratch.ts";
import { engine, runFor, session, workbench } from "./interpreter.ts";

addOurExercises(engine);

const snippets = readSnippets(paths.kernels);
const names = [...snippets.keys()];
// Each alone, and all in one block.
const blocks = [...names.map((name) => [name]), names, names.toReversed()];
const lessons = writtenLessons(readCourse(paths.lessons));

function listingsIn(lesson: string): string[] {
  const text = readFileSync(join(paths.lessons, lesson, "en.md"), "utf8");
  return [...text.matchAll(/^```kernel\n([^`]*)/gm)].map(([, block]) =>
    listingOf(snippets, block.trim().split(/\s+/)),
  );
}

test("every name that a teacher's lesson may have used is still there", () => {
  const offered = readFileSync(join(import.meta.dirname, "kernel-names.txt"), "utf8");
  assert.deepEqual(
    offered.match(/\w+/g).filter((name) => !snippets.has(name)),
    [],
  );
});

test("every listing is standard C to GCC", () => {
  const files = Object.fromEntries(
    blocks.map((block, index) => [`${block[0]}-${index}.c`, `${listingOf(snippets, block)}\n`]),
  );
  const flags = "-std=c11 -Wall -Werror -pedantic -fsyntax-only".split(" ");
  execFileSync("arm-none-eabi-gcc", [...flags, ...Object.keys(files)], {
    cwd: scratchFolder(files),
  });
});

test("every listing compiles in the code lab, with no warning", () => {
  for (const block of blocks) {
    const { error, warnings } = runFor(0, `${listingOf(snippets, block)}\nint main(void) {}`);
    assert.deepEqual({ error, warnings }, { error: null, warnings: [] }, block.join());
  }
});

test("a listing shows nothing that it does not use", () => {
  assert.doesNotMatch(listingOf(snippets, ["round_fix"]), /add_fix|bits\)|math\.h/);
  assert.doesNotMatch(listingOf(snippets, ["disc_point"]), /double pi/);
});

test("no listing has a pointer before the lesson that teaches them", () => {
  for (const listing of ["any-angle", "fixed-point"].flatMap(listingsIn))
    assert.doesNotMatch(listing, /\w\* |->/);
});

function reportOn(exercise: string, source: string) {
  session.open(session.labs.find((lab) => lab.exercises.includes(exercise)).name, []);
  session.setCode(exercise, source);
  return workbench.report();
}

for (const { name, tasks } of lessons) {
  for (const task of tasks.data.filter((each) => each.kind === "write" && each.exercise)) {
    test(`${name}: each listing can be pasted into ${task.id}`, () => {
      const head = /^\w.* \w+\(/m.exec(task.starter)[0];
      const listings = listingsIn(name);
      assert.notEqual(listings.length, 0);
      for (const listing of listings) {
        const isAnswer = listing.includes(`\n${head}`) || listing.startsWith(head);
        const starter = withGiven(task, task.starter);
        // An answer replaces everything, or the function. Another listing goes above or below.
        const pasted = isAnswer
          ? [listing, withGiven(task, listing)]
          : [
              `${listing}\n${starter}`,
              withGiven(task, `${listing}\n${task.starter}`),
              `${starter}\n${listing}`,
            ];
        for (const source of pasted) {
          const { verdict, error, warnings } = reportOn(task.exercise, source);
          assert.equal(verdict?.passed, isAnswer, `${source}\n${error?.message}`);
          assert.deepEqual(warnings, [], source);
        }
      }
    });
  }
}
