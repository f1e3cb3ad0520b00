// Puts a task's project together: the answer of the task before, its own starter, and its answer.

import { isMakefile } from "../../../../core/grading/program/task-files.ts";
import { pathsUnder } from "../../../../core/project/changes.ts";
import { isSameContent, mainFile } from "../../../../core/project/files.ts";
import { extensionOf, includesIn, nameOf } from "../../../../core/project/paths.ts";
import type { Language } from "../../../../core/text/language.ts";
import type { Lesson } from "../../course.ts";
import type { YamlPath } from "../../read-yaml.ts";
import type { ProgramTask } from "../read.ts";
import { contentsOf, type Layer } from "../../layer.ts";
import { readLayer } from "./project-files.ts";
import type { WrittenProject } from "./schema.ts";
import type { TaskSource } from "./task-source.ts";

export interface Handout {
  starter: Layer;
  /** The same with nothing of any earlier answer in it, for a site without solutions. */
  unsolved: Layer;
  /** Whole. */
  answer: Layer;
  readOnly: string[];
  from?: { task: string; adds: string[] };
}

function namesake(layer: Layer, name: string): string | undefined {
  return layer.has(name) ? name : [...layer.keys()].find((path) => nameOf(path) === name);
}

function listed(source: TaskSource, key: "readOnly" | "editable", starter: Layer): string[] {
  const files = contentsOf(starter);
  return source.task[key].flatMap((written, index) => {
    const name = written
      .normalize("NFC")
      .replaceAll("\\", "/")
      .replace(/^\.\/|\/$/g, "");
    const paths = [...pathsUnder(files, name), ...pathsUnder(files, `${name}/`)];
    if (paths.length > 0) return paths;
    const all = [...files.keys()].join(", ");
    return source.fail([key, index], `${key}: the starter has no “${written}”. It has: ${all}.`);
  });
}

function readOnlyIn(source: TaskSource, starter: Layer, inherited: readonly string[]): string[] {
  const locked = [...inherited, ...listed(source, "readOnly", starter)];
  const freed = listed(source, "editable", starter);
  return [...starter.keys()].filter(
    (path) => isMakefile(path) || (locked.includes(path) && !freed.includes(path)),
  );
}

/** The whole project, with an answer or a slip laid over the starter. Edits apply to the answer, once there is one. */
export function laidOver(
  source: TaskSource,
  { starter, readOnly, answer }: Pick<Handout, "starter" | "readOnly"> & Partial<Handout>,
  key: YamlPath,
  written: WrittenProject,
): Layer {
  const editable = [...starter.keys()].filter(
    (path) => extensionOf(path) === "c" && !readOnly.includes(path),
  );
  const pathFor = (name: string): string => {
    const own = namesake(starter, name);
    if (own !== undefined && !readOnly.includes(own)) return own;
    if (editable.length <= 1) return editable[0] ?? name;
    const problem = `which file is this? Give it the name of one of: ${editable.join(", ")}.`;
    return source.fail(key, problem);
  };
  const project = answer && Array.isArray(written) ? answer : starter;
  const layer = readLayer(source, key, written, { project, pathFor });
  for (const [path, { content }] of layer) {
    if (readOnly.includes(path) && !isSameContent(content, starter.get(path)?.content))
      source.fail(key, `this changes ${path}, which is read-only, so a student could not.`);
  }
  return new Map([...project, ...layer]);
}

/** A site without solutions would publish that answer, and a student's own file would miss the edit. */
function refuseEditsOfAnswers(source: TaskSource, earlier: Handout | undefined): void {
  const { starter } = source.task;
  if (!earlier || !Array.isArray(starter)) return;
  starter.forEach((each, index) => {
    if (typeof each === "string") return;
    const { file } = each;
    if (!isSameContent(earlier.answer.get(file)?.content, earlier.unsolved.get(file)?.content))
      source.fail(
        ["starter", index],
        `${file} holds the student’s earlier work, so a starter cannot edit it. Ask for the change in the question.`,
      );
  });
}

function read(source: TaskSource, lessons: readonly Lesson[]): Handout {
  const { task } = source;
  const earlierSource = source.earlier(lessons);
  const earlier = earlierSource && handoutOf(earlierSource, lessons);
  if (!earlier && task.starter === undefined)
    source.fail([], "a program task needs a starter, or from, or both.");
  const pathFor = (name: string): string =>
    earlier ? (namesake(earlier.answer, name) ?? name) : mainFile;
  const base = { project: earlier?.answer ?? new Map(), pathFor };
  const own = task.starter === undefined ? [] : readLayer(source, ["starter"], task.starter, base);
  refuseEditsOfAnswers(source, earlier);

  const starter: Layer = new Map([...(earlier?.answer ?? []), ...own]);
  const readOnly = readOnlyIn(source, starter, earlier?.readOnly ?? []);
  const isNew = (path: string): boolean =>
    !readOnly.includes(path) && (!earlier?.answer.has(path) || earlier.readOnly.includes(path));
  return {
    starter,
    unsolved: new Map([...(earlier?.unsolved ?? []), ...own]),
    answer: laidOver(source, { starter, readOnly }, ["answer"], task.answer),
    readOnly,
    from: earlierSource && { task: earlierSource.name, adds: [...starter.keys()].filter(isNew) },
  };
}

// A game's last task leans on all those before it.
const handouts = new WeakMap<ProgramTask, Map<Language, Handout>>();

export function handoutOf(source: TaskSource, lessons: readonly Lesson[]): Handout {
  const known = handouts.get(source.task) ?? new Map<Language, Handout>();
  const handout = known.get(source.language) ?? read(source, lessons);
  handouts.set(source.task, known.set(source.language, handout));
  return handout;
}

/** Those of the read-only files, and of the library's headers that they include. */
export function reservedNames({ answer, readOnly }: Handout): string[] {
  const folded = (path: string): string => nameOf(path).toLowerCase();
  const inProject = new Set([...answer.keys()].map(folded));
  const included = readOnly.flatMap((path) => {
    const content = answer.get(path)?.content;
    return typeof content === "string" ? includesIn(content).map(folded) : [];
  });
  return [
    ...new Set([...readOnly.map(folded), ...included.filter((name) => !inProject.has(name))]),
  ];
}
