import { t } from "../common/locale.ts";
import type { CodeTask } from "../editor/code-task.ts";
import type { Pane } from "../editor/editor-host.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import type { VerdictView } from "./verdict-view.ts";

/** Fetches a task's editor while `button` waits. A download that fails is named, and can be tried again. */
export async function withPane(
  task: CodeTask,
  button: HTMLElement,
  view: VerdictView,
  started: Promise<LabWithCode>,
  act: (pane: Pane, lab: LabWithCode) => void | Promise<void>,
): Promise<void> {
  button.setAttribute("aria-busy", "true");
  try {
    const lab = await started;
    const panes = await lab.code
      .open(task.writing?.exercise)
      .finally(button.removeAttribute.bind(button, "aria-busy"));
    await act(panes.paneOf(task), lab);
  } catch (error) {
    const reason = error instanceof Error ? error.message : "";
    view.show({ tone: "neutral", words: `${t("tasks.needsEditor")} ${reason}` });
  } finally {
    button.removeAttribute("aria-busy");
  }
}
