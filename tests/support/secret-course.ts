// A course with every kind of task, and a word of its own in each place that is to be kept from students.

import { stringify } from "yaml";
import { pack } from "../../web/core/project/packed.ts";

/** Two courses with different `digit`s differ in their secrets alone. */
export function secretCourse(digit = 7) {
  const solutions: string[] = [];
  const privates: string[] = [];
  const unseen: string[] = [];
  const noted = (list: string[], text: string) => (list.push(text), text);
  const secret = (name: string) => noted(solutions, `secret${name}${digit}`);
  const never = (name: string) => noted(unseen, `unseen${name}${digit}`);
  const task = (id: string, { solution = "", ...fields }: Record<string, unknown>) => ({
    id,
    question: `Question ${id}`,
    hints: [`Hint ${id}`],
    solution: `${secret(`Solution${id}`)} ${String(solution)}`,
    ...fields,
  });
  const prints = (text: string, comment = "") =>
    `int main(void) { puts("${text}"); } // ${comment}\n`;
  const packed = pack({ files: new Map([["game.c", prints("1", secret("InLink"))]]) });
  const steering = noted(solutions, `70.2${digit}.0.0.0.179`);
  // What the two predictions come to.
  solutions.push(String(20 + (60 * 25) / 64), String(1234 * 567));

  const tasks = [
    task("predict", {
      kind: "predict",
      setup: "dx=0.5",
      watch: "dx=25/64&until=60",
      readout: "x",
      slips: [{ answer: 30, why: "It did not start at 0." }],
      // The letter is one that the fonts would have to keep.
      solution: `${noted(solutions, `<秘密 & "${"ŵŷ"[digit % 2]}">`)} ![](drawing.svg) [Notes](notes.txt)
        [Show](show:lab=code&project=${packed}) $\\frac{${digit}}{x^{${digit}}}$`,
    }),
    task("output", {
      kind: "predict",
      setup: "lab=code&source=@product.c",
      watch: "until=2",
      readout: "output",
    }),
    task("choose", {
      kind: "choose",
      setup: "number=int",
      options: [
        { text: "One", why: secret("WrongWhy") },
        { text: "Two", why: secret("RightWhy"), correct: true },
      ],
    }),
    task("settings", {
      kind: "goal",
      setup: "dx=1",
      frame: 40,
      conditions: [{ readout: "x", min: 99, unmet: "Short." }],
      answer: `dx=${noted(solutions, `2.46${digit}`)}`,
      wrong: "dx=1.5",
    }),
    task("play", {
      kind: "goal",
      setup: "lab=bounce&pilot=off",
      conditions: [{ readout: "playerScore", min: 1, unmet: "No score." }],
      answer: `input=0.1.1.0.0.0_${steering}&until=200`,
      wrong: "frame=10",
    }),
    task("source", {
      kind: "goal",
      setup: "lab=code&source=@product.c",
      frame: 2,
      conditions: [{ readout: "output", is: "yes", unmet: "Not yes." }],
      answer: "source=@goal-answer.c",
      wrong: "source=@goal-wrong.c",
    }),
    task("ours", {
      kind: "write",
      exercise: "round",
      private: [noted(privates, `8642${digit}13`)],
      setup: "lab=fixed&op=mul-rounded",
      starter: "int round_fix(int value) { return 0; }",
      answer: `int round_fix(int ${secret("Answer")}) { return (secretAnswer${digit} + 128) >> 8; }`,
      also: [`int round_fix(int v) { return (v + 128) >> 8; } // ${never("Also")}`],
      slips: [
        { code: `int round_fix(int v) { return v >> 8; } // ${never("Slip")}`, why: "Down." },
      ],
    }),
    task("own", {
      kind: "write",
      function: "int wrap_x(int x, int width)",
      cases: ["5, 240", "245, 240", "-1, 240"],
      random: { x: "-999..999", width: "1..240" },
      private: [`${noted(privates, `9753${digit}13`)}, 240`],
      starter: "int wrap_x(int x, int width) { return x; }",
      answer: `int ${secret("Global")};
        static int ${secret("Helper")}(int x, int width) { return x % width + width; }
        int wrap_x(int x, int width) { return secretHelper${digit}(x, width) % width; }`,
      either: `int wrap_x(int x, int width) { return (x % width + width) % width; } // ${never("Either")}`,
      also: [
        `int wrap_x(int x, int w) { x %= w; return x < 0 ? x + w : x; } // ${never("OwnAlso")}`,
      ],
      slips: [
        {
          code: `int wrap_x(int x, int w) { return x % w; } // ${never("OwnSlip")}`,
          why: "Below 0.",
        },
      ],
    }),
    task("program", {
      kind: "program",
      starter: "starter",
      answer: "answer",
      checks: [{ title: "It greets", steps: [{ prints: "hello" }] }],
      private: [
        {
          title: noted(privates, `privateTitle${digit}`),
          steps: [{ prints: noted(privates, "checkedInPrivate"), unmet: never("Unmet") }],
        },
      ],
      also: [`int main(void) { printf("hello checked" "InPrivate"); } // ${never("ProgramAlso")}`],
      slips: [{ code: prints("bye", never("ProgramSlip")), why: "Goodbye." }],
    }),
    task("later", {
      kind: "program",
      from: "program",
      answer: { "main.c": prints("again", secret("LaterAnswer")) },
      checks: [{ title: "It goes on", steps: [{ prints: "again" }] }],
    }),
  ];
  const files = {
    "course.yaml": "title: Secrets\nid: secrets\nparts:\n  - title: One\n    lessons: [week]\n",
    "week/lesson.yaml": "start: lab=motion&x0=20&dy=0\nminutes: 5\n",
    "week/en.md": `---\ntitle: Week\nsummary: Tasks\n---\n\n${tasks.map(({ id }) => `{{task ${id}}}`).join("\n\n")}\n`,
    "week/tasks.yaml": stringify(tasks),
    "week/drawing.svg": `<svg xmlns="http://www.w3.org/2000/svg"><text>${secret("Drawing")}</text></svg>`,
    "week/notes.txt": secret("Notes"),
    "week/product.c": 'int main(void) { printf("%d", 1234 * 567); }\n',
    "week/goal-answer.c": prints("yes", secret("GoalProgram")),
    "week/goal-wrong.c": prints("no", never("GoalWrong")),
    "week/starter/main.c": prints("to do"),
    "week/answer/main.c": `int main(void) { puts("hello checked" "InPrivate"); } // ${secret("ProgramAnswer")}\n`,
    [`week/answer/${secret("FileName")}.bin`]: Buffer.from(
      `\0\xff${secret("InBinary")}\0\0\0\0`,
      "latin1",
    ),
  };
  /** A full site has the `solutions`, and only marking has the `privates`. Nothing has the `unseen`. */
  return { files, solutions, privates, unseen };
}
