// The student's own files of a program task.

import { type Files, filesOf } from "../project/files.ts";
import { filesFromJson } from "./files-json.ts";
import type { Work } from "./work.ts";

/** `latest` is the current draft, or else what was judged. */
export function projectsOf(work: Work, task: string): { latest?: Files; passed?: Files } {
  const { done, files } = work.progress.get(task);
  const judged = filesFromJson(files);
  const draft = work.drafts.latest(task);
  return { latest: draft ? filesOf(draft.source) : judged, passed: done ? judged : undefined };
}
