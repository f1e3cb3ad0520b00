// Random edits, checks, reloads, imports, deletes and resets, over two tabs of each of two courses.
// The model is only what a student may expect: which code must still be there, and which is current.
// Half the playground's edits are of a project, whose other files must come back too.
// A tab hears of the other's work only when the dice say so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CodeChoice } from "../../web/core/work/code-choice.ts";
import { dice } from "./dice.ts";
import { exported, importInto, newBrowser, openTab, sourcesOf } from "./storage.ts";

// Both tasks have one exercise, and both courses have both tasks.
const tasks = ["lesson/one", "lesson/two"];
const groups = [...tasks, "playground"];
const outline = (id) => ({
  id,
  title: id,
  tasks,
  exercises: Object.fromEntries(tasks.map((task) => [task, "round"])),
});

const picture = Uint8Array.of(0, 255, 10, 13);

/** A project is known by its main.c. One of its files is shared by every third edit. */
function projectOf(text: string) {
  const shared = String(Number(text.split(" ").at(-1)) % 3);
  return new Map(Object.entries({ "main.c": text, "lib/a.h": shared, "a.png": picture }));
}

function textOf(source): string {
  if (typeof source === "string") return source;
  assert.deepEqual(source, projectOf(source.get("main.c")));
  return source.get("main.c");
}

class Expected {
  /** Each text that must be there, with when it was last edited. */
  code = new Map();
  /** Texts that were replaced or deleted in plain view. One may come back, but need not. */
  replaced = new Map();
  passed = new Map();
  copy() {
    return { code: new Map([...this.replaced, ...this.code]), passed: new Map(this.passed) };
  }
  letGo(text) {
    if (this.code.has(text)) this.replaced.set(text, this.code.get(text));
    this.code.delete(text);
  }
}

class Tab {
  constructor(
    readonly course: string,
    readonly expected: Expected,
  ) {}
  async open() {
    this.work = await openTab(outline(this.course));
    this.editors = new Map(
      groups.map((name) => [name, new CodeChoice(this.work, name, ["start"])]),
    );
    return this;
  }
  async hear() {
    await this.work.store.refresh();
    for (const editor of this.editors.values()) editor.follow();
  }
}

function actionsOf(below, files) {
  let count = 0;
  const edit = ({ course, editors, expected }, group) => {
    const editor = editors.get(group);
    const text = `${course} ${group} ${++count}`;
    if (editor.current.kind === "draft") expected.letGo(textOf(editor.current.source));
    editor.edit(group === "playground" && count % 2 === 0 ? projectOf(text) : text);
    expected.code.set(text, Date.now());
  };
  const use = ({ editors, expected }, group, act) => {
    const editor = editors.get(group);
    const before = editor.current.draft?.id;
    act(editor);
    const { kind, source, draft } = editor.current;
    if (kind === "draft" && draft.id !== before && draft.time >= Date.now())
      expected.code.set(textOf(source), Date.now());
  };
  return {
    edit,
    editAgain: edit,
    editSolution(tab, group) {
      tab.editors.get(group).receive("solution");
      edit(tab, group);
    },
    choose(tab, group) {
      const choices = tab.editors.get(group).choices();
      use(tab, group, (editor) => editor.choose(choices[below(choices.length)]));
    },
    check(tab, group) {
      if (!tasks.includes(group)) return;
      use(tab, group, (editor) => editor.makeLatest());
      const code = tab.editors.get(group).current.source;
      const done = below(2) === 0;
      const { done: wasDone, code: was } = tab.work.progress.get(group);
      tab.work.progress.answer(group, { done, answer: "", code });
      if (done && !(wasDone && was === code)) tab.expected.passed.set(group, [code, Date.now()]);
    },
    delete({ editors, expected }, group) {
      const editor = editors.get(group);
      const seen = textOf(editor.current.source);
      if (editor.delete()) expected.letGo(seen);
    },
    hear: (tab) => tab.hear(),
    reload: (tab) => tab.open(),
    async editAndClose(tab, group) {
      tab.work.store.database.write = () => new Promise(() => undefined);
      edit(tab, group);
      tab.work.store.leave();
      await tab.open();
    },
    async export(tab) {
      await tab.hear();
      const text = exported(tab.work);
      const { code, passed } = tab.expected.copy();
      for (const { source, files: own, edited } of Object.values(JSON.parse(text).code))
        code.set(source ?? own["main.c"], edited);
      const inFile = [...code].filter(([source]) =>
        tab.work.drafts.all().some((each) => textOf(each.source) === source),
      );
      files.get(tab.course).push({ text, code: inFile, passed });
    },
    async import(tab) {
      const own = files.get(tab.course);
      if (own.length === 0) return;
      const { text, code, passed } = own[below(own.length)];
      await tab.hear();
      await importInto(tab.work, text);
      await tab.hear();
      const { expected } = tab;
      for (const [source, time] of code)
        expected.code.set(source, Math.max(time, expected.code.get(source) ?? 0));
      for (const [task, pass] of passed)
        if (pass[1] > (expected.passed.get(task)?.[1] ?? 0)) expected.passed.set(task, pass);
    },
    async reset(tab) {
      if (below(4) > 0) return;
      await tab.work.reset();
      Object.assign(tab.expected, new Expected());
      assert.deepEqual((await openTab(outline(tab.course))).snapshot(), {
        tasks: new Map(),
        drafts: [],
      });
      for (const each of tab.all) if (each.course === tab.course) await each.hear();
    },
  };
}

async function expectAsModel(course, { code, replaced, passed }, story) {
  const work = await openTab(outline(course));
  for (const group of groups) {
    const stored = sourcesOf(work, group).map(textOf);
    const own = [...code].filter(([text]) => text.includes(group));
    const misplaced = stored.filter((text) => !text.startsWith(`${course} ${group} `));
    assert.deepEqual(misplaced, [], story);
    const lost = own.filter(([text]) => !stored.includes(text));
    assert.deepEqual(lost, [], story);

    const opened = textOf(new CodeChoice(work, group, ["start"]).current.source);
    const [latest] = own.sort((one, other) => other[1] - one[1]);
    if (latest && !replaced.has(opened)) assert.equal(opened, latest[0], story);
    const { done, code: kept } = work.progress.get(group);
    assert.deepEqual(
      [done, done ? kept : undefined],
      [passed.has(group), passed.get(group)?.[0]],
      story,
    );
  }
}

for (const seed of [1, 2, 3, 4]) {
  test(`no edit is lost or misplaced in 600 random steps, seed ${seed}`, async (t) => {
    t.mock.timers.enable({ apis: ["Date"], now: 1_800_000_000_000 });
    newBrowser();
    const below = dice(seed);
    const courses = new Map(["a", "b"].map((course) => [course, new Expected()]));
    const tabs = [];
    for (const course of ["a", "a", "b", "b"])
      tabs.push(Object.assign(await new Tab(course, courses.get(course)).open(), { all: tabs }));
    const actions = Object.entries(
      actionsOf(
        below,
        new Map([
          ["a", []],
          ["b", []],
        ]),
      ),
    );

    const story = [];
    for (let step = 0; step < 600; step++) {
      t.mock.timers.tick(1000);
      const [index, group, [name, act]] = [
        below(4),
        groups[below(3)],
        actions[below(actions.length)],
      ];
      story.push(`tab ${index}: ${name} ${group}`);
      await act(tabs[index], group);
      await tabs[index].work.store.save();
      for (const [course, expected] of courses)
        await expectAsModel(course, expected, `step ${step}:\n${story.slice(-12).join("\n")}`);
    }
  });
}
