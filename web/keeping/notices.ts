// What a page says about where the work is kept.

import { element } from "../player/dom.ts";
import type { Language } from "../shared/language.ts";
import type { Work } from "../work/work.ts";
import { openInOwnTab } from "./own-tab.ts";
import type { PlacedWork } from "./page-work.ts";
import { keepingStrings } from "./strings.ts";
import { isPersistent } from "./tabs.ts";

/** Empty while all is well. */
export function storageWarning(work: Work, language: Language): string {
  const say = keepingStrings[language];
  const problem = work.problem();
  if (!problem) return "";
  return problem.kind === "unsaved" ? say.unsaved : say[problem.kind](problem.name);
}

/** For under a verdict: why it may come to nothing. */
export function verdictWarning({ work, place }: PlacedWork, language: Language): string {
  const say = keepingStrings[language];
  if (place === "outside-lms" || place === "lms-no-credit") return say.doesNotCount;
  return work.problem()?.kind === "unsaved" ? say.unsaved : "";
}

export async function whereItIsKept(
  { work, place }: PlacedWork,
  language: Language,
): Promise<string> {
  const say = keepingStrings[language];
  const isInLms = place === "lms" || place === "lms-tab";
  if (work.problem()?.kind === "unsaved") return isInLms ? say.reported : "";
  if (place === "frame") return say.inFrame + say.exportIt;
  const what = isInLms ? say.reported + say.codeInBrowser : say.inBrowser;
  const risk = (await isPersistent()) ? say.untilCleared : say.mayBeDeleted;
  return (place === "lms-no-credit" ? say.onlyCode : what) + risk + say.exportIt;
}

/** For the top of a page, where it has something to say. `fragment` gives the lab's state. */
export function placeNotice(
  { work, place }: PlacedWork,
  language: Language,
  fragment: () => string,
): HTMLElement | undefined {
  const say = keepingStrings[language];
  const notice = element("p", { class: "place-notice", "data-place": place, role: "status" });
  if (place === "lms-tab" || place === "outside-lms") {
    notice.append(say.places[place]);
    return notice;
  }
  // A sandboxed frame stores nothing, which has a warning of its own.
  if (place !== "frame" || origin === "null") return undefined;

  const button = element("button", { type: "button" }, say.openOwnTab);
  button.addEventListener("click", () => {
    const isOpen = openInOwnTab(work, fragment(), () => {
      notice.replaceChildren(say.copiedToTab, button);
    });
    if (!isOpen) notice.replaceChildren(say.noTab, button);
  });
  notice.append(say.places.frame, button);
  return notice;
}
