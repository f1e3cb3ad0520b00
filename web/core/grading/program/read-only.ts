// Finds a project that compiles without a read-only file as it was given.

import type { Files } from "../../project/files.ts";
import { extensionOf, fileWithMain, includedFile, includesIn } from "../../project/paths.ts";
import type { Bench } from "./bench.ts";
import type { TaskFiles } from "./task-files.ts";

function includedFrom(files: Files, path: string): (string | undefined)[] {
  const content = files.get(path);
  const names = typeof content === "string" ? includesIn(content) : [];
  const sources = names.filter((name) => extensionOf(name) === "c");
  return [...new Set(sources)].map((name) => includedFile(files, path, name));
}

/** `whole` has just been compiled on the bench. */
export function bypassProblem(task: TaskFiles, whole: Files, bench: Bench): string | undefined {
  const { t } = bench.session.locale;
  const { starter, readOnly } = task;
  // A C file that another includes is compiled only as part of that one, under its macros.
  for (const path of task.own(whole).keys()) {
    const given = includedFrom(starter, path);
    const file = includedFrom(whole, path).find(
      (each) => readOnly.has(each ?? "") && !given.includes(each),
    );
    if (file !== undefined) return t("program.includesReadOnly", { path, file });
  }

  const file = fileWithMain(starter);
  if (file === undefined || !readOnly.has(file)) return undefined;
  const main = bench.workbench
    .definitions()
    .find(({ name, kind, isPrivate }) => name === "main" && kind === "function" && !isPrivate);
  return main?.file === file ? undefined : t("program.otherMain", { path: main?.file ?? "", file });
}
