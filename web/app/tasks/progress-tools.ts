// Export, import and reset.

import type { TextFile } from "../../core/text/text-file.ts";
import {
  BadProgressFile,
  type ProgressFault,
  readProgressFile,
  writeProgressFiles,
} from "../../core/work/progress-file.ts";
import { forgetStudent } from "../../core/work/remembered-student.ts";
import { element, part, setText } from "../common/dom.ts";
import { connectFilePicker, saveJsonFile } from "../common/files.ts";
import { t } from "../common/locale.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { openHandIn } from "./hand-in/button.ts";
import { storageWarning, whereItIsKept } from "../storage/notices.ts";
import { followWork, pageWork, type Place } from "../storage/page-work.ts";
import { showFeedback } from "./feedback.ts";
import { saveReport } from "./report.ts";

function onClick(root: HTMLElement, selector: string, act: () => Promise<void>): void {
  root.querySelector(selector)?.addEventListener("click", () => {
    act().catch((error: unknown) => {
      showFeedback(part(root, ".feedback"), "wrong", [String(error)]);
    });
  });
}

function connectExport(root: HTMLElement): void {
  onClick(root, ".export", async () => {
    const { work } = await pageWork();
    await work.store.refresh();
    const files = writeProgressFiles(work);
    files.forEach((text, index) => {
      saveJsonFile(`subpixel-progress${files.length > 1 ? `-${index + 1}` : ""}.json`, text);
    });
    if (files.length > 1)
      showFeedback(part(root, ".feedback"), "neutral", [
        t("tasks.exportedInParts", { count: files.length }),
      ]);
  });
}

function reasonFor(fault: ProgressFault): string {
  if (fault.kind === "newer") return t("tasks.fileNewer", { version: fault.version });
  if (fault.kind === "entry") return t("tasks.entryDamaged", { task: fault.name });
  const reasons = {
    "too-large": t("tasks.fileTooLarge"),
    damaged: t("tasks.fileDamaged"),
    "other-format": t("tasks.fileNotProgress"),
  };
  return reasons[fault.kind];
}

function connectImport(root: HTMLElement): void {
  const picker = part(root, "input[type=file]") as HTMLInputElement;
  const feedback = part(root, ".feedback");

  const importFile = async (file: TextFile): Promise<void> => {
    const { work } = await pageWork();
    const content = await readProgressFile(file, work);
    const add = async (): Promise<void> => {
      await work.store.refresh();
      work.add(content);
      await work.store.save();
      const doneCount = work.course.tasks.filter((task) => content.tasks.get(task)?.done).length;
      showFeedback(feedback, "right", [t("tasks.imported", { name: file.name, count: doneCount })]);
    };
    if (content.otherCourse === undefined) return add();

    const button = element("button", { type: "button", class: "button" }, t("tasks.importAnyway"));
    button.addEventListener("click", () => {
      part(root, ".import").focus();
      void add();
    });
    showFeedback(feedback, "neutral", [
      t("tasks.otherCourse", { name: file.name, title: content.otherCourse }),
      button,
    ]);
  };
  connectFilePicker(
    part(root, ".import"),
    picker,
    (file) =>
      importFile(file).catch((error: unknown) => {
        if (!(error instanceof BadProgressFile)) throw error;
        showFeedback(feedback, "wrong", [
          t("tasks.notImported", { name: file.name, reason: reasonFor(error.fault) }),
        ]);
      }),
    (words) => {
      showFeedback(feedback, "wrong", [words]);
    },
  );
}

function resetQuestion(place: Place): string {
  if (place === "lms" || place === "lms-tab")
    return t("tasks.resetQuestion") + t("tasks.scoreFalls");
  return t("tasks.resetQuestion") + (place === "lms-no-credit" ? t("tasks.scoreStays") : "");
}

function connectReset(root: HTMLElement): void {
  const ask = (isAsking: boolean): void => {
    part(root, ".confirm").hidden = !isAsking;
    part(root, isAsking ? ".keep" : ".reset").focus();
  };
  onClick(root, ".reset", async () => {
    setText(part(root, "#reset-question"), resetQuestion((await pageWork()).place));
    ask(true);
  });
  part(root, ".keep").addEventListener("click", ask.bind(undefined, false));
  onClick(root, ".erase", async () => {
    ask(false);
    const { work } = await pageWork();
    forgetStudent(work);
    await work.reset();
    showFeedback(part(root, ".feedback"), "neutral", [t("tasks.erased")]);
  });
}

export function connectProgressTools(root: HTMLElement, started: Promise<LabWithCode>): void {
  onClick(root, ".report", async () => {
    const { work } = await pageWork();
    await work.store.refresh();
    await saveReport(work, await started.catch(() => undefined));
    showFeedback(part(root, ".feedback"), "neutral", [t("tasks.reportSaved")]);
  });
  onClick(root, ".hand-in", openHandIn);
  connectExport(root);
  connectImport(root);
  connectReset(root);
  followWork((page) => {
    setText(part(root, ".storage-warning"), storageWarning(page.work));
    void whereItIsKept(page).then(setText.bind(undefined, part(root, ".where-kept")));
  });
}
