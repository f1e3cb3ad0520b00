// The SCORM 1.2 run-time that an LMS puts in a window around the course.

import type { Student } from "../work/student.ts";

export interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

// The standard has the text "true", and some systems give the value.
function isTrue(result: unknown): boolean {
  return String(result) === "true";
}

export class Lms {
  private readonly startTime = performance.now();

  constructor(private readonly api: Api) {}

  /** Undefined if the LMS will not begin. */
  static begin(api: Api): Lms | undefined {
    return isTrue(api.LMSInitialize("")) ? new Lms(api) : undefined;
  }

  /** Moodle gives a score back as a number. */
  get(name: string): string {
    const value = this.api.LMSGetValue(name);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  /** SCORM writes "Family, Given", where a Japanese name has only a space. */
  student(): Student {
    const comma = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]),\s*/u;
    const name = this.get("cmi.core.student_name").replace(comma, "$1 ");
    return { name, id: this.get("cmi.core.student_id") };
  }

  /** Returns whether the LMS took all of them. */
  set(values: Record<string, string>): boolean {
    return Object.entries(values)
      .map(([name, value]) => this.api.LMSSetValue(name, value))
      .every(isTrue);
  }

  /** Returns what the LMS says, which may be true of a request that never arrives. */
  commit(): boolean {
    const seconds = Math.round((performance.now() - this.startTime) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
      String(Math.floor(part)).padStart(2, "0"),
    );
    this.set({ "cmi.core.session_time": time.join(":") });
    return isTrue(this.api.LMSCommit(""));
  }

  finish(): void {
    this.api.LMSFinish("");
  }
}
