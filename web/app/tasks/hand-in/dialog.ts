// Asks who the student is, says what the file will hold, and saves it.

import { type Contents, contentsOf, isOutsideTasks } from "../../../core/work/hand-in-contents.ts";
import { largestHandIn, writeHandIn } from "../../../core/work/hand-in-file.ts";
import { rememberedStudent, rememberStudent } from "../../../core/work/remembered-student.ts";
import { handInName, type Student } from "../../../core/work/student.ts";
import { button, element, isForInputMethod } from "../../common/dom.ts";
import { saveFile } from "../../common/files.ts";
import { t } from "../../common/locale.ts";
import type { PageWork } from "../../storage/page-work.ts";
import { showFeedback } from "../feedback.ts";
import { StudentFields } from "./student-fields.ts";
import { summaryOf } from "./summary.ts";

class HandInDialog {
  private readonly fields: StudentFields;
  private readonly summary = element("div", { class: "summary" });
  private readonly playground = element("input", { type: "checkbox", checked: "" });
  private readonly feedback = element("div", { class: "feedback", role: "status" });

  constructor(
    private readonly page: PageWork,
    private readonly typedAnswers: () => Map<string, string>,
  ) {
    const remembered = rememberedStudent(page.work);
    this.fields = new StudentFields(remembered ?? page.student);
    const close = button(
      "×",
      () => {
        dialog.close();
      },
      { class: "close", "aria-label": t("handin.close") },
    );
    const isShared = remembered !== undefined && page.student === undefined;
    const dialog = element(
      "dialog",
      { class: "large-dialog hand-in-dialog", "aria-label": t("handin.title") },
      element("header", {}, element("h2", {}, t("handin.title")), close),
      element("p", { class: "note" }, t("handin.purpose")),
      this.fields.element,
      isShared ? element("p", { class: "note" }, t("handin.remembered")) : "",
      element("h3", {}, t("handin.contents")),
      this.summary,
      this.playgroundChoice(),
      element("p", { class: "note" }, t("handin.alsoHolds")),
      element(
        "footer",
        {},
        this.feedback,
        button(t("handin.save"), this.save, { class: "button primary" }),
      ),
    );

    // A sandboxed frame may forbid submitting a form, so this is none.
    this.fields.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.repeat && !isForInputMethod(event)) this.save();
    });
    // Escape also ends an input method's conversion.
    dialog.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && isForInputMethod(event)) event.preventDefault();
    });
    this.playground.addEventListener("change", this.showSummary);
    page.listeners.add(this.showSummary);
    dialog.addEventListener("close", () => {
      page.listeners.delete(this.showSummary);
      dialog.remove();
    });
    this.showSummary();
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector<HTMLElement>('input[value=""], .primary')?.focus({ preventScroll: true });
  }

  private playgroundChoice(): HTMLElement | string {
    const count = this.page.work.drafts.all().filter(isOutsideTasks).length;
    const words = t("handin.playground", { count });
    return count === 0
      ? ""
      : element("label", { class: "playground-choice" }, this.playground, words);
  }

  private contents(): Contents {
    const { work } = this.page;
    return contentsOf(work.course, work.snapshot(), this.typedAnswers(), this.playground.checked);
  }

  private readonly showSummary = (): void => {
    this.summary.replaceChildren(...summaryOf(this.contents()));
  };

  private readonly save = (): void => {
    const student = this.fields.read();
    if (student) this.saveFor(student);
    else showFeedback(this.feedback, "neutral", []);
  };

  private saveFor(student: Student): void {
    const { work, student: learner } = this.page;
    const text = writeHandIn(work.course, this.contents(), student);
    const file = new Blob([text], { type: "application/json" });
    if (file.size > largestHandIn) {
      showFeedback(this.feedback, "wrong", [t("handin.tooLarge")]);
      return;
    }
    const name = handInName(student, new Date(), work.course.id);
    saveFile(name, file);
    // An LMS that gives no id cannot tell this student from the next.
    if (learner?.id !== "") rememberStudent(work, student);
    showFeedback(this.feedback, "right", [
      element("strong", {}, t("handin.saved", { name })),
      element("p", {}, t("handin.next"), learner ? "" : t("handin.sharedComputer")),
    ]);
  }
}

/** `typedAnswers` gives what stands in the page's answer fields. */
export function openHandInDialog(page: PageWork, typedAnswers: () => Map<string, string>): void {
  // A second press may come while the script is on its way.
  if (!document.querySelector(".hand-in-dialog")) new HandInDialog(page, typedAnswers);
}

export type OpenHandInDialog = typeof openHandInDialog;
