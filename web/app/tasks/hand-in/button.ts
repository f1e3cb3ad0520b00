// "Hand in", whose dialog is fetched only when it is asked for.

import { loadBundle } from "../../common/assets.ts";
import { pageWork } from "../../storage/page-work.ts";
import type { OpenHandInDialog } from "./dialog.ts";

declare global {
  interface Window {
    /** Set by the dialog's script. */
    subpixelOpenHandIn?: OpenHandInDialog;
  }
}

/** What stands in this page's answer fields, checked or not. */
function typedAnswers(): Map<string, string> {
  const typed = new Map<string, string>();
  for (const task of document.querySelectorAll<HTMLElement>(".task")) {
    const form = task.querySelector("form");
    const answer = form && new FormData(form).get("answer");
    if (typeof answer === "string") typed.set(task.dataset.task ?? "", answer);
  }
  return typed;
}

export async function openHandIn(): Promise<void> {
  const page = await pageWork();
  if (!window.subpixelOpenHandIn) await loadBundle(HAND_IN);
  await page.work.store.refresh();
  window.subpixelOpenHandIn?.(page, typedAnswers);
}
