// What a page says about where the work is kept.

import type { Work } from "../../core/work/work.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { openInOwnTab } from "./own-tab.ts";
import type { PlacedWork } from "./page-work.ts";
import { isPersistent } from "./tabs.ts";

/** Empty while all is well. */
export function storageWarning(work: Work): string {
  const problem = work.problem();
  if (!problem) return "";
  return problem.kind === "unsaved"
    ? t("storage.problems.unsaved")
    : t(`storage.problems.${problem.kind}`, { name: problem.name });
}

/** For under a verdict: why it may come to nothing. */
export function verdictWarning({ work, place }: PlacedWork): string {
  if (place === "outside-lms" || place === "lms-no-credit") return t("storage.doesNotCount");
  return work.problem()?.kind === "unsaved" ? t("storage.problems.unsaved") : "";
}

export async function whereItIsKept({ work, place }: PlacedWork): Promise<string> {
  const isInLms = place === "lms" || place === "lms-tab";
  if (work.problem()?.kind === "unsaved") return isInLms ? t("storage.reported") : "";
  if (place === "frame") return t("storage.inFrame") + t("storage.exportIt");
  const what = isInLms
    ? t("storage.reported") + t("storage.codeInBrowser")
    : t("storage.inBrowser");
  const risk = (await isPersistent()) ? t("storage.untilCleared") : t("storage.mayBeDeleted");
  return (place === "lms-no-credit" ? t("storage.onlyCode") : what) + risk + t("storage.exportIt");
}

/** For the top of a page, where it has something to say. `fragment` gives the lab's state. */
export function placeNotice(
  { work, place }: PlacedWork,
  fragment: () => string,
): HTMLElement | undefined {
  const notice = element("p", { class: "place-notice", "data-place": place, role: "status" });
  if (place === "lms-tab" || place === "outside-lms") {
    notice.append(t(`storage.places.${place}`));
    return notice;
  }
  // A sandboxed frame stores nothing, which has a warning of its own.
  if (place !== "frame" || origin === "null") return undefined;

  const button = element("button", { type: "button" }, t("storage.openOwnTab"));
  button.addEventListener("click", () => {
    const isOpen = openInOwnTab(work, fragment(), () => {
      notice.replaceChildren(t("storage.copiedToTab"), button);
    });
    if (!isOpen) notice.replaceChildren(t("storage.noTab"), button);
  });
  notice.append(t("storage.places.frame"), button);
  return notice;
}
