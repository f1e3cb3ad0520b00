// Export, import and reset.

import { storageWarning, whereItIsKept } from "../keeping/notices.ts";
import { followWork, pageWork, type Place } from "../keeping/page-work.ts";
import { element, part, setText } from "../player/dom.ts";
import { connectFilePicker, saveJsonFile } from "../player/files.ts";
import type { Player } from "../player/player.ts";
import type { Language } from "../shared/language.ts";
import {
  BadProgressFile,
  type ProgressFault,
  readProgressFile,
  writeProgressFiles,
} from "../work/progress-file.ts";
import { showFeedback } from "./feedback.ts";
import { saveReport } from "./report.ts";
import { type TaskStrings, taskStrings } from "./strings.ts";

function onClick(root: HTMLElement, selector: string, act: () => Promise<void>): void {
  root.querySelector(selector)?.addEventListener("click", () => {
    act().catch((error: unknown) => {
      showFeedback(part(root, ".feedback"), "wrong", [String(error)]);
    });
  });
}

function connectExport(root: HTMLElement, say: TaskStrings): void {
  onClick(root, ".export", async () => {
    const { work } = await pageWork();
    await work.store.refresh();
    const files = writeProgressFiles(work);
    files.forEach((text, index) => {
      saveJsonFile(`subpixel-progress${files.length > 1 ? `-${index + 1}` : ""}.json`, text);
    });
    if (files.length > 1)
      showFeedback(part(root, ".feedback"), "neutral", [say.exportedInParts(files.length)]);
  });
}

function reasonFor(fault: ProgressFault, say: TaskStrings): string {
  if (fault.kind === "newer") return say.fileNewer(fault.version);
  if (fault.kind === "entry") return say.entryDamaged(fault.name);
  const reasons = {
    "too-large": say.fileTooLarge,
    damaged: say.fileDamaged,
    "other-format": say.fileNotProgress,
  };
  return reasons[fault.kind];
}

function connectImport(root: HTMLElement, say: TaskStrings): void {
  const picker = part(root, "input[type=file]") as HTMLInputElement;
  const feedback = part(root, ".feedback");

  const importFile = async (file: File): Promise<void> => {
    const { work } = await pageWork();
    const content = await readProgressFile(file, work);
    const add = async (): Promise<void> => {
      await work.store.refresh();
      work.add(content);
      await work.store.save();
      const doneCount = work.course.tasks.filter((task) => content.tasks.get(task)?.done).length;
      showFeedback(feedback, "right", [say.imported(file.name, doneCount)]);
    };
    if (content.otherCourse === undefined) return add();

    const button = element("button", { type: "button", class: "button" }, say.importAnyway);
    button.addEventListener("click", () => {
      part(root, ".import").focus();
      void add();
    });
    showFeedback(feedback, "neutral", [say.otherCourse(file.name, content.otherCourse), button]);
  };
  connectFilePicker(part(root, ".import"), picker, (file) =>
    importFile(file).catch((error: unknown) => {
      if (!(error instanceof BadProgressFile)) throw error;
      showFeedback(feedback, "wrong", [say.notImported(file.name, reasonFor(error.fault, say))]);
    }),
  );
}

function resetQuestion(place: Place, say: TaskStrings): string {
  if (place === "lms" || place === "lms-tab") return say.resetQuestion + say.scoreFalls;
  return say.resetQuestion + (place === "lms-no-credit" ? say.scoreStays : "");
}

function connectReset(root: HTMLElement, say: TaskStrings): void {
  const ask = (isAsking: boolean): void => {
    part(root, ".confirm").hidden = !isAsking;
    part(root, isAsking ? ".keep" : ".reset").focus();
  };
  onClick(root, ".reset", async () => {
    setText(part(root, "#reset-question"), resetQuestion((await pageWork()).place, say));
    ask(true);
  });
  part(root, ".keep").addEventListener("click", ask.bind(undefined, false));
  onClick(root, ".erase", async () => {
    ask(false);
    await (await pageWork()).work.reset();
    showFeedback(part(root, ".feedback"), "neutral", [say.erased]);
  });
}

export function connectProgressTools(
  root: HTMLElement,
  language: Language,
  started: Promise<Player>,
): void {
  const say = taskStrings[language];
  onClick(root, ".report", async () => {
    const { work } = await pageWork();
    await work.store.refresh();
    await saveReport(work, await started.catch(() => undefined), say);
    showFeedback(part(root, ".feedback"), "neutral", [say.reportSaved]);
  });
  connectExport(root, say);
  connectImport(root, say);
  connectReset(root, say);
  followWork((page) => {
    setText(part(root, ".storage-warning"), storageWarning(page.work, language));
    void whereItIsKept(page, language).then(setText.bind(undefined, part(root, ".where-kept")));
  });
}
