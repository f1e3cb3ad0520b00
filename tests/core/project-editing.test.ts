// Searching, renaming, and what a name means, with the definitions of the real compiler.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  moved,
  movesOf,
  newPathProblem,
  placed,
  typedPath,
  undone,
} from "../../web/core/project/changes.ts";
import { definitionOf, namesAt } from "../../web/core/project/names.ts";
import { fileWithMain, includedFile, inListOrder } from "../../web/core/project/paths.ts";
import { mostMatches, search } from "../../web/core/project/search.ts";
import { runProject, workbench } from "../c/interpreter.ts";
import { mapOf, t } from "./project-files.ts";

const game = {
  "include/ball.h": `#define SIZE 8
typedef struct { int x, y; } Point;
struct ball { Point at; int speed; };
struct bar { int x, width; };
void move(struct ball* ball);
struct bar* bar_under(struct ball* ball);`,
  "src/ball.c": `#include "Ball.h"
static int count;
int moves;
void move(struct ball* ball) {
  ball->at.x += count + SIZE;
}`,
  "src/main.c": `#include "ball.h"
static int count;
int main(void) {
  struct ball balls[2] = {0};
  {
    int count = 0;
    move(&balls[count]);
  }
  return count;
}`,
};
const files = mapOf(game);
assert.equal(runProject(game).readouts.error, null);
const definitions = workbench.definitions();
const scope = (file: string, line: number, before = "") => ({ files, file, line, before });

test("a name leads to the definition that C would use there", () => {
  for (const [name, from, expected] of [
    ["move", scope("src/main.c", 7), "src/ball.c:4"],
    ["count", scope("src/main.c", 7), "src/main.c:6"],
    ["count", scope("src/main.c", 9), "src/main.c:2"],
    ["count", scope("src/ball.c", 5), "src/ball.c:2"],
    ["SIZE", scope("src/ball.c", 5), "include/ball.h:1"],
    ["x", scope("src/ball.c", 5, "  ball->at."), "include/ball.h:2"],
    ["ball", scope("src/ball.c", 5), "src/ball.c:4"],
    ["ball", scope("src/ball.c", 4, "void move(struct "), "include/ball.h:3"],
    ["printf", scope("src/main.c", 7), ":0"],
  ]) {
    const { file, line } = definitionOf(definitions, from, name);
    assert.equal(`${file}:${line}`, expected, name);
  }
  assert.equal(definitionOf(definitions, scope("src/ball.c", 5), "balls"), undefined);
});

test("completion offers what is in scope, and a struct's own members", () => {
  const offered = (...place) => namesAt(definitions, scope(...place)).map(({ name }) => name);
  assert.deepEqual(offered("src/main.c", 7, "balls[1].").sort(), ["at", "speed"]);
  assert.deepEqual(offered("src/ball.c", 5, "ball->at.").sort(), ["x", "y"]);
  assert.deepEqual(offered("src/main.c", 7, "balls[f(a[1])].").sort(), ["at", "speed"]);
  assert.deepEqual(offered("src/main.c", 7, "bar_under(&balls[0])->").sort(), ["width", "x"]);
  const anyMember = ["at", "quot", "rem", "speed", "width", "x", "y"];
  assert.deepEqual(offered("src/main.c", 7, "unknown()->").sort(), anyMember);
  const wanted = ["balls", "moves", "SIZE", "Point", "strlen", "speed"];
  const among = (names) => wanted.filter((name) => names.includes(name)).join(" ");
  assert.equal(among(offered("src/main.c", 7)), "balls moves SIZE Point strlen");
  assert.equal(among(offered("src/ball.c", 5)), "moves SIZE Point strlen");
});

test("search takes its text literally, and counts columns in characters", () => {
  const texts = mapOf({
    "b.c": "\uFEFFa[i] 😀 A[I]\r\nba[i]",
    "a.c": "a[i]",
    "c.png": Uint8Array.of(97),
  });
  const found = (query, first?) =>
    search(texts, { text: "a[i]", ...query }, first).map(
      ({ file, line, column }) => `${file}:${line}:${column}`,
    );
  assert.deepEqual(found({}), ["a.c:1:1", "b.c:1:1", "b.c:1:8", "b.c:2:2"]);
  assert.deepEqual(found({ matchesCase: true, isWholeWord: true }, "b.c"), ["b.c:1:1", "a.c:1:1"]);
  assert.equal(search(mapOf({ a: "0,".repeat(1e6) }), { text: "0" }).length, mostMatches + 1);
});

test("files are listed as a file manager lists them, and found as an #include names them", () => {
  const listed = ["gfx/a/z.h", "gfx/b.h", "src/a.c", "level2.c", "level10.c", "main.c", "Makefile"];
  assert.deepEqual(inListOrder(listed.toReversed()), listed);
  for (const written of ["Ball.h", "../include/ball.h", "include\\ball.h"])
    assert.equal(includedFile(files, "src/main.c", written), "include/ball.h");
  assert.equal(includedFile(files, "src/main.c", "all.h"), undefined);
  for (const text of ["main() {}", "int\nmain (void)\n{}", "int main(int argc, char** argv) {}"])
    assert.equal(
      fileWithMain(mapOf({ "a.c": "int main(void);\nint domain() {}", "b.c": text })),
      "b.c",
    );
});

test("a new name must be free, also on Windows, and a folder moves with its files", () => {
  assert.equal(typedPath(" ｇｆｘ ＼ a．c "), "gfx/a.c");
  for (const path of ["src/MAIN.c", "src", "src/main.c/a"])
    assert.match(newPathProblem(files, path, t), /clashes with src\//);
  for (const path of ["", "a?.c", "a."]) assert.match(newPathProblem(files, path, t), /cannot/);
  assert.equal(newPathProblem(files, "src/main.h", t), undefined);
  const pathsAfter = (from, to) => [...moved(files, movesOf(files, from, to)).keys()].join(" ");
  assert.equal(pathsAfter("src/", "code"), "include/ball.h code/ball.c code/main.c");
  assert.equal(pathsAfter("src/", ""), "include/ball.h ball.c main.c");
  const arriving = placed(files, mapOf({ "Ball.h": "", "new.c": "" }), "src/");
  assert.deepEqual([...arriving.keys()], ["include/ball.h", "src/new.c"]);
});

test("undoing keeps what was edited since, and the new files that it includes", () => {
  const before = mapOf({ "main.c": "old" });
  const after = mapOf({ "main.c": "new", "a.c": '#include "a.h"', "a.h": "", "b.c": "" });
  const undo = (edits) =>
    undone(before, after, new Map([...after, ...mapOf(edits)]), [...after.keys()]);
  assert.deepEqual(undo({}), { files: before, kept: [] });
  const edits = { "main.c": "mine", "a.c": '#include "a.h"\nint a;' };
  assert.deepEqual(undo(edits), {
    files: mapOf({ ...edits, "main.c": "old", "main.c.edited": "mine", "a.h": "" }),
    kept: ["main.c.edited", "a.c", "a.h"],
  });
});

test("a pixel names its line and that line's caller, and globals go by file", () => {
  runProject({
    "main.c": `#include <gba.h>
      void dot(int x); static int n = 1;
      int main(void) { REG_DISPCNT = MODE_3 | BG2_ENABLE;
        dot(1);
        dot(2);
        m3_plot(3, 0, n); dot(-1); }`,
    "dot.c":
      "#include <gba.h>\nstatic int n = 2;\nvoid dot(int x) { m3_plot(x, 0, n / (x + 1) + 1); }",
  });
  const placesOf = (x) =>
    workbench.pixelOrigin(x, 0).places.map(({ file, line }) => `${file}:${line}`);
  assert.deepEqual([1, 2, 3, 4].map(placesOf), [
    ["dot.c:3", "main.c:4"],
    ["dot.c:3", "main.c:5"],
    ["main.c:6"],
    [],
  ]);
  const globals = workbench.report().calls.filter((call) => call.function === "");
  assert.deepEqual(
    globals.map(({ file, variables }) => [file, variables[0].value]),
    [
      ["dot.c", "2"],
      ["main.c", "1"],
    ],
  );
});

test("a struct's members are found by its tag and by its typedef", () => {
  const files = {
    "main.c": `typedef struct node { int x; struct node* next; } Node;
      struct ball { int speed; }; typedef struct ball Ball;
      Node* list; Ball ball; int main(void) {}`,
  };
  runProject(files);
  const after = (before) =>
    namesAt(workbench.definitions(), { files: mapOf(files), file: "main.c", line: 3, before })
      .map(({ name }) => name)
      .sort();
  assert.deepEqual(["list->next->", "ball."].map(after), [["next", "x"], ["speed"]]);
});

test("a pixel that DMA drew names the caller too, and a file that make would miss is noted", () => {
  runProject({
    Makefile: "OBJECTS = main.o copy.o\n",
    "main.c": "#include <gba.h>\nvoid copy(void);\nint main(void) { REG_DISPCNT = 0x403; copy(); }",
    "copy.c": "#include <gba.h>\nextern u16 red[2];\nvoid copy(void) { dma_copy(VRAM, red, 4); }",
    "red.c": "unsigned short red[2] = {31, 31};",
  });
  assert.deepEqual(workbench.pixelOrigin(0, 0).places, [
    { file: "copy.c", line: 3 },
    { file: "main.c", line: 3 },
  ]);
  assert.match(
    workbench.report().notes.join(),
    /^red\.c is compiled here, but the Makefile does not[^,]*$/,
  );
});
