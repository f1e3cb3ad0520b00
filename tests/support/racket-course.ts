// A small course of program tasks: a racket that must stop at the walls, and then jump.

export const header = `#include <gba.h>
struct Racket { int x, y; };
extern struct Racket racket;
void move_racket(u16 held);
`;

export const main = `#include "racket.h"
#include <stdio.h>

struct Racket racket = {104, 148};
static struct { int alive; float height; } blocks[3] = {{1, 0.1f}, {1, 2}, {0, 3}};

static void draw(u16 color) {
  for (int y = racket.y; y < racket.y + 4; y++)
    for (int x = racket.x; x < racket.x + 32; x++)
      if (x >= 0 && x < 240) ((vu16*)MEM_VRAM)[y * 240 + x] = color;
}

int main(void) {
  REG_DISPCNT = MODE_3 | BG2_ENABLE;
  while (1) {
    draw(0x7FFF);
    vsync();
    draw(0);
    u16 held = ~REG_KEYINPUT;
    if (held & KEY_A) printf("A at %d\\n", racket.x + blocks[2].alive);
    move_racket(held);
  }
}
`;

/** The student's file, with `ending` after the racket has moved. */
export const racket = (ending = "") => `#include "racket.h"
void move_racket(u16 held) {
  if (held & KEY_LEFT) racket.x -= 3;
  if (held & KEY_RIGHT) racket.x += 3;
  ${ending}
}
`;

export const leftWall = "if (racket.x < 0) racket.x = 0;";
export const bothWalls = `${leftWall} if (racket.x > 208) racket.x = 208;`;
export const jump = "if (held & KEY_UP) racket.y = 100;";

export const wallChecks = `
    - title: Stops on the left
      steps:
        - hold Left for 60 frames
        - variable: racket.x
          is: 0
    - title: Stops on the right
      steps:
        - hold Right for 60 frames
        - width: white
          is: 32
      unmet: Leave room for its width.`;

export function task(id: string, keys: string) {
  return `- id: ${id}
  kind: program
  question: Make it so.
  hints: [Look.]
  solution: Like this.
${keys.replace(/^\n/, "")}
`;
}

export const wallTask = (checks = wallChecks, more = "") =>
  task(
    "wall",
    `
  starter: game
  readOnly: [main.c, racket.h]
  answer: wall.c
  checks:${checks}
${more}`,
  );

export const jumpTask = (more = "") =>
  task(
    "jump",
    `
  from: wall
  starter: { sound.c: "int volume = 7;" }
  answer: jump/racket.c
  checks:
    - title: Jumps
      steps:
        - press Up
        - variable: racket.y
          is: 100
${more}`,
  );

export function courseFiles(tasks: string, others = {}): Record<string, string | Buffer> {
  const places = [...tasks.matchAll(/^- id: (\S+)/gm)].map(([, id]) => `{{task ${id}}}\n`);
  return {
    "course.yaml": "id: games\nlanguages: [en, ja]\nparts:\n  - title: Part\n    lessons: [one]\n",
    "one/lesson.yaml": "minutes: 5\nstart: lab=motion\n",
    "one/en.md": `---\ntitle: A racket\nsummary: It stops.\n---\n\n${places.join("\n")}`,
    "one/tasks.yaml": tasks,
    "one/game/racket.h": header,
    "one/game/main.c": main,
    "one/game/racket.c": racket(),
    "one/wall.c": racket(bothWalls),
    "one/jump/racket.c": racket(bothWalls + jump),
    ...others,
  };
}
