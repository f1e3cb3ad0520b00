// Whole projects, in the habits of different courses, beside GCC's builds in native mGBA.
//
// Subpixel's clock is an estimate of GCC's cycles. So a project that keeps in step with the display
// may finish starting up a frame or two apart, but must then show the same screen in every frame.
// One that is paced by its own work must come to rest at the same screens, in about the same time.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Film, filmInMgba, filmInSubpixel, isSameScreen, keysOf } from "./film.ts";
import { romOfProject } from "./gcc.ts";
import { session } from "./interpreter.ts";
import { filesIn, projectsFolder } from "./project-files.ts";
import { romFromSubpixel } from "./roms.ts";
import { romFromMake } from "./saved-zip.ts";

interface Trial {
  keys: string;
  /** GCC's, in place of -mthumb -O2. */
  options?: string;
  placement?: "ewram";
}

const inStep: Record<string, Trial> = {
  "bios-calls": { keys: "20 Right:20 Up:30 Left+Down:15 5" },
  "bit-fields": { keys: "20 Left:15 Right+Down:40 B:5 Up:5 5" },
  "bitmap-rows": { keys: "20 Up:4 3 Down:4 3 Left:4 3 Right:4 3 A:4 3 B:4 3 Start:1 5" },
  catcher: { keys: "20 Start:2 10 Right:25 Left:50 Select:1 10" },
  jukebox: { keys: "20 A:2 50 B:2 25 Start:2 15", options: "-marm -O2 -fcommon" },
  "page-flip": { keys: "20 A:2 Right:15 A+Left:4 5 Left:20 20", options: "-mthumb -O2 -fcommon" },
  perspective: { keys: "20 Up:20 Right:20 Left+Up:15 5" },
  "raster-bars": { keys: "20 Up:40 A:2 20" },
  "side-scroller": { keys: "20 Right:25 A:2 Left:40 10", options: "-mthumb -O0" },
  snake: { keys: "20 Down:9 Right:12 Up:21 Left:9 30" },
  spotlight: { keys: "20 Right:15 Up:5 A:6 L:2 Down:8 R:2 Left:10 5" },
  stopwatch: { keys: "20 A:2 75 B:2 10", options: "-marm -O2" },
  swarm: { keys: "20 Right:25 Up:20 Left+Down:20 10" },
  "text-console": { keys: "20 Right:2 4 Down:2 4 Right:2 4 Down:2 4 Right:2 4" },
  "turning-sprites": { keys: "20 Right:20 Up:15 Left+Down:30 5" },
};

const selfPaced: Record<string, Trial> = {
  "block-breaker": {
    keys: "20 A:3 80 Left:3 10 A:3 80",
    options: "-marm -O",
    placement: "ewram",
  },
  life: { keys: "30 A:2 40 R:2 20 A:2 40 L:2 20" },
  "old-style": {
    keys: "10 Right:2 30 Up:2 30 Left:2 30 Start:2 10",
    options: "-mthumb -O2 -fcommon",
  },
  "slow-fractal": { keys: "25 A:2 25 Right:2 25 A:2 25" },
  "wire-cube": { keys: "20 Right:2 45 Up:2 45" },
};

const startUpFrames = 15;
const leads = [0, 1, -1, 2, -2];

type Filming = (keys: number[]) => Film;

/** The ways in which a student can play the project. */
function waysToPlay(files: Record<string, string>, placement: string) {
  const checked: Filming = (keys) => {
    const film = filmInSubpixel(files, keys, { placement });
    assert.equal(film.error, null);
    return film;
  };
  const rules = "Makefile" in files ? ["-f", "subpixel-kit/rules.mk"] : [];
  return Object.entries({
    "on the checked machine": checked,
    "from its saved zip": filmInMgba.bind(
      undefined,
      romFromMake(files, ...rules, `PLACEMENT=${placement}`),
    ),
    "as a downloaded ROM": filmInMgba.bind(undefined, romFromSubpixel(files, placement)),
  });
}

function prepare(name: string, trial: Trial) {
  const folder = join(projectsFolder, name);
  const rom = romOfProject(folder, trial.options ?? "-mthumb -O2", trial.placement === "ewram");
  const keys = keysOf(trial.keys);
  const ways = waysToPlay(filesIn(folder), trial.placement ?? "rom");
  return { rom, keys, theirs: filmInMgba(rom, keys), ways };
}

/** The frames at which something other than before is held. */
function presses(keys: number[]): number[] {
  return keys.flatMap((held, frame) => (held !== 0 && held !== keys[frame - 1] ? [frame] : []));
}

test("every project is tried", () => {
  const folders = readdirSync(projectsFolder, { withFileTypes: true });
  assert.deepEqual(
    folders.filter((entry) => entry.isDirectory()).map((entry) => entry.name),
    Object.keys({ ...inStep, ...selfPaced }).sort(),
  );
});

function checkInStep(keys: number[], theirs: Film, ours: Filming) {
  const failures = [];
  for (const lead of leads) {
    const film = ours(Array.from({ length: keys.length - lead }, (_, at) => keys[at + lead] ?? 0));
    const wrong = theirs.screens.findIndex(
      (screen, frame) =>
        frame >= startUpFrames && !isSameScreen(screen, film.screens[frame - lead]),
    );
    if (wrong < 0) {
      assert.equal(film.log, theirs.log);
      return;
    }
    failures.push(`${lead} frames ahead, it differs at frame ${wrong}`);
  }
  assert.fail(failures.join("\n"));
}

function checkRests(keys: number[], theirs: Film, film: Film, isEstimate: boolean) {
  const starts = [0, ...presses(keys)];
  const rests = starts.map((start, index) => {
    const end = starts[index + 1] ?? keys.length;
    const rest = theirs.screens[end - 1];
    const [taken = 0, wanted = 0] = [film, theirs].map(
      ({ screens }) =>
        screens.slice(start, end).findLastIndex((screen) => !isSameScreen(screen, rest)) + 1,
    );
    assert.ok(isSameScreen(film.screens[end - 1], rest), `the screens differ at frame ${end - 1}`);
    assert.ok(
      !isEstimate || Math.abs(taken - wanted) <= 1 + wanted / 3,
      `from frame ${start} it takes ${taken} frames, and ${wanted} in mGBA`,
    );
    return rest?.join();
  });
  assert.ok(new Set(rests).size >= 3, "the keys change too little");
}

for (const [name, trial] of Object.entries(inStep)) {
  test(`${name} shows the same screen as in mGBA, frame after frame`, async (context) => {
    const { rom, keys, theirs, ways } = prepare(name, trial);
    const untouched = filmInMgba(rom, Array<number>(keys.length).fill(0));
    assert.ok(
      theirs.screens.some((screen, frame) => !isSameScreen(screen, untouched.screens[frame])),
      "the keys change nothing",
    );
    for (const [way, ours] of ways)
      await context.test(`${name}, ${way}`, () => checkInStep(keys, theirs, ours));
  });
}

for (const [name, { keys: script, placement = "rom" }] of Object.entries({
  ...inStep,
  ...selfPaced,
})) {
  test(`${name} shows the same screens when frames are passed through, forward or back`, () => {
    const keys = keysOf(script);
    const { screens } = filmInSubpixel(filesIn(join(projectsFolder, name)), keys, { placement });
    for (const frame of [keys.length - 1, 9, 27, 26, 43, keys.length]) {
      session.seek(String(frame));
      while (session.catchUp());
      assert.ok(isSameScreen(session.pixels(), screens[frame - 1]), `at frame ${frame}`);
    }
  });
}

test("a frame that was being passed through has its own screen if the run stops there", () => {
  const keys = keysOf("120");
  const { screens } = filmInSubpixel(filesIn(join(projectsFolder, "raster-bars")), keys, {});
  for (let frame = 10; frame < 50; frame++) {
    session.seek("0");
    while (session.catchUp());
    session.seek("120");
    session.catchUp();
    session.seek(String(frame));
    while (session.catchUp());
    assert.ok(isSameScreen(session.pixels(), screens[frame - 1]), `at frame ${frame}`);
  }
});

for (const [name, trial] of Object.entries(selfPaced)) {
  test(`${name} comes to rest at the same screens as in mGBA, about as soon`, async (context) => {
    const { keys, theirs, ways } = prepare(name, trial);
    for (const [way, ours] of ways)
      await context.test(`${name}, ${way}`, () =>
        checkRests(keys, theirs, ours(keys), way === "on the checked machine"),
      );
  });
}
