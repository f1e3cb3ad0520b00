// The page that an LMS opens. It stays put while the course's pages come and go in its frame, so
// that the whole visit is one session.

import { cmi } from "../../core/scorm/grade.ts";
import type { Lms } from "../../core/scorm/lms.ts";
import { type Notice, Visit } from "../../core/scorm/visit.ts";
import { openWork } from "../../core/work/open-work.ts";
import { part } from "../common/dom.ts";
import { connectToLms } from "../storage/find-lms.ts";
import { holdLearnerLock } from "../storage/learner-lock.ts";
import { keepInStep } from "../storage/tabs.ts";

const frame = part(document, "iframe") as HTMLIFrameElement;
const pages = JSON.parse(frame.dataset.pages ?? "") as string[];
const path = new URL(".", location.href).pathname;

let shown: Notice | "no-lms" | undefined;

/** In the language of the page that is open. */
function show(wanted: typeof shown): void {
  shown = wanted;
  for (const notice of document.querySelectorAll<HTMLElement>("[data-notice]")) {
    notice.hidden =
      notice.dataset.notice !== wanted || notice.lang !== document.documentElement.lang;
  }
}

frame.addEventListener("load", () => {
  const language = frame.contentDocument?.documentElement.lang;
  if (language) document.documentElement.lang = language;
  show(shown);
});

async function isServerThere(): Promise<boolean> {
  try {
    return (await fetch(location.href, { method: "HEAD", cache: "no-store" })).status < 500;
  } catch {
    // An LMS's own app may open the package from a file, which cannot be asked for.
    return !location.protocol.startsWith("http");
  }
}

function pageInFrame(): string | undefined {
  const address = frame.contentDocument?.location.href.split(/[?#]/)[0];
  return pages.find((page) => new URL(page, location.href).href === address);
}

async function openInLms(lms: Lms): Promise<void> {
  const visit = await Visit.open(lms, COURSE, path, isServerThere);
  const { work, creditedLearner } = visit;
  window.addEventListener("pagehide", visit.finish.bind(visit));
  window.addEventListener("online", visit.repeat.bind(visit));
  frame.addEventListener("load", () => void visit.turnTo(pageInFrame()));
  keepInStep(work.store);
  if (creditedLearner !== undefined) holdLearnerLock(path, creditedLearner);
  visit.onNotice = show;
  show(visit.notice());

  window.subpixelLmsWork = {
    work,
    place: visit.counts ? "lms" : "lms-no-credit",
    student: lms.student(),
  };
  const last = lms.get(cmi.location);
  frame.src = pages.includes(last) ? last : "index.html";
}

async function openAlone(): Promise<void> {
  show("no-lms");
  const work = await openWork({ course: COURSE, path });
  keepInStep(work.store);
  window.subpixelLmsWork = { work, place: "browser" };
  frame.src = "index.html";
}

const lms = connectToLms();
void (lms ? openInLms(lms) : openAlone());
