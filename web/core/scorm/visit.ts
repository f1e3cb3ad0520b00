// One visit to the course in an LMS, from LMSInitialize to LMSFinish. It needs no page.

import type { CourseOutline } from "../work/course-outline.ts";
import { openWork } from "../work/open-work.ts";
import type { Work } from "../work/work.ts";
import {
  addHeld,
  cmi,
  hasBegun,
  heldBy,
  isResetDue,
  newGrade,
  newSuspendData,
  scoreOf,
  type Values,
} from "./grade.ts";
import type { Lms } from "./lms.ts";
import { Sender } from "./sender.ts";

export type Notice = "preview" | "review" | "unreadable" | "unsaved" | "higher-score";

const retryMs = 10_000;
// A change is repeated for this long, in case its commit was lost unseen. Later than that, the
// student may have gone on at another computer, whose work a repeat would write over.
const doubtMs = 5 * 60_000;

/** Undefined for a visit that counts. */
function noCreditMode(lms: Lms): "preview" | "review" | undefined {
  const mode = lms.get("cmi.core.lesson_mode");
  if (mode === "browse") return "preview";
  return mode === "review" || lms.get("cmi.core.credit") === "no-credit" ? "review" : undefined;
}

export class Visit {
  onNotice: (notice: Notice | undefined) => void = () => undefined;

  private readonly opened = Date.now();
  private readonly sender: Sender;
  private doubtsUntil = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isFinished = false;

  private constructor(
    private readonly lms: Lms,
    readonly work: Work,
    /** Left out unless this browser may keep the tasks that are done, for this learner's score. */
    readonly creditedLearner: string | undefined,
    isServerThere: () => Promise<boolean>,
  ) {
    this.sender = new Sender(lms, isServerThere);
    this.sender.onOutcome = () => {
      if (this.sender.hasLost()) this.repeatLater();
      this.onNotice(this.notice());
    };
    work.listeners.add(this.report.bind(this, {}, false));
  }

  /** `path` is the package's on its host. */
  static async open(
    lms: Lms,
    course: CourseOutline,
    path: string,
    isServerThere: () => Promise<boolean>,
  ): Promise<Visit> {
    // First of all, because Moodle takes a visit that ends with no status for a completed one.
    const mode = noCreditMode(lms);
    const status = mode === undefined ? "incomplete" : "browsed";
    const opening: Values = hasBegun(lms) ? {} : { [cmi.status]: status };
    // Without "suspend", the next visit would begin afresh.
    opening[cmi.exit] = "suspend";
    lms.set(opening);

    const learner = lms.get("cmi.core.student_id");
    // With no id, the next person at this computer could not be told from this one.
    const keepsTasks = mode === undefined && learner !== "";
    const work = await openWork({ course, path, learner }, keepsTasks, (opened) => {
      const held = heldBy(lms, opened);
      if (held && !isResetDue(held, opened, Infinity)) addHeld(held, opened);
    });
    const visit = new Visit(lms, work, keepsTasks ? learner : undefined, isServerThere);
    if (mode === undefined) visit.report(opening, false);
    return visit;
  }

  get counts(): boolean {
    return noCreditMode(this.lms) === undefined;
  }

  notice(): Notice | undefined {
    const mode = noCreditMode(this.lms);
    if (mode) return mode;
    if (!heldBy(this.lms, this.work)) return "unreadable";
    if (this.sender.hasLost()) return "unsaved";
    return Number(this.lms.get(cmi.score)) > scoreOf(this.work) ? "higher-score" : undefined;
  }

  /** `page` is left out for one that the next visit should not open at. */
  async turnTo(page?: string): Promise<void> {
    await this.work.store.refresh();
    const isNew = page !== undefined && page !== this.lms.get(cmi.location);
    this.report(isNew ? { [cmi.location]: page } : {}, true);
  }

  /** Sends again whatever may not have arrived. */
  repeat(): void {
    this.report({}, true);
  }

  finish(): void {
    if (this.isFinished) return;
    this.repeat();
    this.isFinished = true;
    clearTimeout(this.retry);
    this.lms.commit();
    this.lms.finish();
  }

  private repeatLater(): void {
    clearTimeout(this.retry);
    if (!this.isFinished) this.retry = setTimeout(this.repeat.bind(this), retryMs);
  }

  private report(others: Values, repeats: boolean): void {
    const { lms, work, sender } = this;
    const held = this.isFinished || !this.counts ? undefined : heldBy(lms, work);
    // What cannot be read is not written over.
    if (!held) return;
    const isReset = isResetDue(held, work, this.opened);
    if (!isReset) addHeld(held, work);

    const progress = newSuspendData(held, work, isReset, false);
    const changes = { ...others, ...newGrade(lms, work, isReset) };
    const isInDoubt = Date.now() < this.doubtsUntil;
    const isRepeatDue = repeats && (isInDoubt || sender.hasLost());
    if (progress === undefined && Object.keys(changes).length === 0 && !isRepeatDue) return;

    const restamps = isInDoubt || sender.hasLost(cmi.suspendData);
    const suspendData = progress ?? newSuspendData(held, work, isReset, restamps);
    if (suspendData !== undefined) changes[cmi.suspendData] = suspendData;
    if (progress !== undefined || cmi.score in changes) {
      this.doubtsUntil = Date.now() + doubtMs;
      this.repeatLater();
    }
    void sender.send(changes, isInDoubt);
  }
}
