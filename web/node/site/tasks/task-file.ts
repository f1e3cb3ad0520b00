// A lesson's tasks.yaml. A task with a mistake is set aside, so that the others can still be tried.

import { existsSync } from "node:fs";
import { isObject } from "../../../core/stored/json-file.ts";
import { SourceError, SourceFile } from "../../source-file.ts";
import { mostMistakes, SourceErrors } from "../mistakes.ts";
import { parseYaml, type RawYaml, type YamlFile } from "../read-yaml.ts";
import { fitSchema } from "../schema-mistakes.ts";
import { type Task, taskSchema } from "./read.ts";

/** A task that could not be read. */
export interface BrokenTask {
  id: unknown;
  errors: SourceError[];
}

export interface TaskFile extends YamlFile<Task[]> {
  file: SourceFile;
  /** `renderLessons` reports these, with whatever is wrong with the rest. */
  broken: BrokenTask[];
}

function giveUp(broken: BrokenTask[]): never {
  throw new SourceErrors(broken.flatMap(({ errors }) => errors));
}

/** Blanks out each task that YAML itself cannot read, and adds it to `broken`. */
function parseReadable(file: SourceFile, broken: BrokenTask[]): RawYaml {
  const lines = file.text.split("\n");
  const beginsTask = (line: string): boolean => /^-( |$)/.test(line);
  for (;;) {
    const yaml = parseYaml(file, lines.join("\n"));
    if (!(yaml instanceof SourceError)) return yaml;
    const start = lines.slice(0, yaml.line).findLastIndex(beginsTask);
    const next = lines.findIndex((line, index) => index > start && beginsTask(line));
    const own = lines.slice(start, next < 0 ? undefined : next);
    broken.push({ id: /\bid: *["']?([\w-]+)/.exec(own.join("\n"))?.[1], errors: [yaml] });
    // Another task may use an anchor of this one, and would then seem wrong too.
    const hasAnchor = own.some((line) => /[:-] &\w+( [[{|>"']|$)/.test(line));
    if (start < 0 || hasAnchor || broken.length > mostMistakes) giveUp(broken);
    // Spaces keep every offset as it is in the file.
    own.forEach((line, index) => (lines[start + index] = " ".repeat(line.length)));
  }
}

export function readTasks(path: string): TaskFile | undefined {
  if (!existsSync(path)) return undefined;
  const file = new SourceFile(path);
  const broken: BrokenTask[] = [];
  const yaml = parseReadable(file, broken);
  const entries = yaml.data ?? (broken.length > 0 ? [] : undefined);
  if (!Array.isArray(entries))
    throw new SourceError(
      path,
      yaml.lineOf([]),
      "this must be a list, with “- ” before each task.",
    );

  const data: Task[] = [];
  /** Where each task of `data` is in the file's list. */
  const places: number[] = [];
  entries.forEach((entry: unknown, index) => {
    const id = isObject(entry) ? entry.id : undefined;
    const fit = data.some((task) => task.id === id)
      ? { misfits: [{ path: ["id"], problem: `id: “${String(id)}” is used twice` }] }
      : fitSchema(entry, taskSchema);
    if ("data" in fit) {
      data.push(fit.data);
      places.push(index);
      return;
    }
    const errors = fit.misfits.map(
      (misfit) => new SourceError(path, yaml.lineOfKey([index, ...misfit.path]), misfit.problem),
    );
    broken.push({ id, errors });
    if (broken.length > mostMistakes) giveUp(broken);
  });
  return {
    file,
    data,
    broken,
    lineOf: ([index, ...keys], inner) => yaml.lineOf([places[Number(index)] ?? 0, ...keys], inner),
  };
}
