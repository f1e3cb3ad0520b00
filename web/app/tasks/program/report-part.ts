// What the lab report says of a program task.

import type { ProgramCheck } from "../../../core/grading/program/check.ts";
import type { Failure } from "../../../core/grading/program/judge.ts";
import { recordingOf } from "../../../core/grading/program/keys.ts";
import { TaskFiles } from "../../../core/grading/program/task-files.ts";
import { parseLink } from "../../../core/links/link.ts";
import { type Files, isSameContent, isSameProgram } from "../../../core/project/files.ts";
import { inListOrder } from "../../../core/project/paths.ts";
import { html, type Html } from "../../../core/text/html.ts";
import { projectsOf } from "../../../core/work/task-projects.ts";
import type { Work } from "../../../core/work/work.ts";
import { t } from "../../common/locale.ts";
import type { LabWithCode } from "../../editor/lab-code.ts";
import { judgeInPage } from "./page-judge.ts";

// Longer files are pictures and tables, which nobody reads.
const longestListing = 20_000;

export interface ProjectAnswer {
  label: string;
  words: Html;
  picture?: string;
}

/** A file that is as it was handed out is left out. */
function listingOf(files: Files, { starter }: TaskFiles): Html[] {
  return inListOrder(files.keys()).flatMap((path) => {
    const content = files.get(path);
    if (isSameContent(content, starter.get(path))) return [];
    const isListed = typeof content === "string" && content.length <= longestListing;
    return html`<div>${path}${isListed ? html`<pre>${content}</pre>` : undefined}</div>`;
  });
}

/** Where the first check ends. */
async function pictureOf(
  lab: LabWithCode,
  { setup, trials: [first] }: ProgramCheck,
  whole: Files,
  failure: Failure | undefined,
): Promise<string | undefined> {
  const { reserved, parameters } = parseLink(setup);
  const input = recordingOf(first?.keys ?? []);
  const frame = String(failure?.frame ?? first?.looks.at(-1)?.frame ?? 0);
  lab.follow({
    reserved: { ...reserved, input, frame, paused: "1" },
    parameters: [...parameters, ["source", lab.session.projects?.sourceFor(whole) ?? ""]],
  });
  await lab.settle();
  return lab.picture()?.toDataURL();
}

/** The project that passed, and the latest if that is another. */
export async function projectAnswers(
  check: ProgramCheck,
  name: string,
  work: Work,
  lab: LabWithCode | undefined,
): Promise<ProjectAnswer[]> {
  const task = new TaskFiles(check);
  const answerOf = async (label: string, files: Files): Promise<ProjectAnswer> => {
    const verdict = lab && (await judgeInPage(lab, check, files));
    const marks = verdict?.results.map(
      ({ title, passed, failure }) =>
        html`<div>${passed ? "✓" : "✗"} ${title} ${failure?.message}</div>`,
    );
    const words = html`${listingOf(files, task)} ${verdict?.problem} ${marks}`;
    const [first] = verdict?.results ?? [];
    if (!lab || !first) return { label, words };
    return { label, words, picture: await pictureOf(lab, check, task.whole(files), first.failure) };
  };
  const { latest, passed } = projectsOf(work, name);
  if (!latest) return [];
  if (!passed || isSameProgram(latest, passed)) return [await answerOf(t("tasks.answer"), latest)];
  return [
    await answerOf(t("tasks.passedCode"), passed),
    await answerOf(t("tasks.latestCode"), latest),
  ];
}
