// The work that this page shows, and where the browser is keeping it.

import { openWork, type Owner } from "../../core/work/open-work.ts";
import type { Student } from "../../core/work/student.ts";
import type { Work } from "../../core/work/work.ts";
import { isOffline, siteAddress } from "../common/site.ts";
import { lmsLearner } from "./learner-lock.ts";
import { takeWorkFromFrame } from "./own-tab.ts";
import { keepInStep } from "./tabs.ts";

export type Place =
  | "browser"
  /** Inside another site's page. */
  | "frame"
  | "lms"
  /** An LMS's preview or review. */
  | "lms-no-credit"
  /** A page of the SCORM package in a tab of its own, while the LMS's window is open. */
  | "lms-tab"
  /** The same, with no such window. */
  | "outside-lms";

export interface PlacedWork {
  work: Work;
  place: Place;
  /** In an LMS: who that says is signed in. */
  student?: Student;
}

export interface PageWork extends PlacedWork {
  /** As the work's own, but they end with this page. */
  listeners: Set<() => void>;
}

declare global {
  interface Window {
    /** In the SCORM package's outer page: the learner's work. */
    subpixelLmsWork?: PlacedWork;
    /** A lesson's script and the editor's share it. */
    subpixelWork?: Promise<PageWork>;
  }
}

/** Undefined if that window is from another origin. */
function readFrom<Value>(other: Window | null, read: (other: Window) => Value): Value | undefined {
  try {
    return other ? read(other) : undefined;
  } catch {
    return undefined;
  }
}

async function openOwnWork(): Promise<PlacedWork> {
  const path = isOffline ? location.pathname : new URL(siteAddress("")).pathname;
  const owner: Owner = { course: COURSE, path };
  let place: Place = readFrom(top, (page) => page.location.href) ? "browser" : "frame";
  if (document.documentElement.hasAttribute("data-scorm")) {
    owner.learner = await lmsLearner(path);
    place = owner.learner === undefined ? "outside-lms" : "lms-tab";
  }
  const work = await openWork(owner);
  keepInStep(work.store);
  takeWorkFromFrame(work);
  return { work, place };
}

async function open(): Promise<PageWork> {
  const placed = readFrom(parent, (page) => page.subpixelLmsWork) ?? (await openOwnWork());
  const listeners = new Set<() => void>();
  const announce = (): void => {
    for (const listener of listeners) listener();
  };
  placed.work.listeners.add(announce);
  window.addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) placed.work.listeners.delete(announce);
  });
  return { ...placed, listeners };
}

/** Never rejects. Where nothing can be stored, the work lasts as long as the page. */
export function pageWork(): Promise<PageWork> {
  return (window.subpixelWork ??= open());
}

/** Calls `show` once the work has been read, and again after each change. */
export function followWork(show: (page: PageWork) => void): void {
  void pageWork().then((page) => {
    page.listeners.add(() => {
      show(page);
    });
    show(page);
  });
}
