// An LMS that does what Moodle's SCORM 1.2 run-time does (mod/scorm/datamodels/scorm_12.js).

const status = "cmi.core.lesson_status";

/** The server's side: one learner's attempt. */
export class Attempt {
  /** "failing" answers a commit with false. "dropping" loses it, and answers true. */
  network: "up" | "failing" | "dropping" = "up";
  /** Its score and status after each commit. */
  readonly history = [];

  constructor(
    readonly values = {},
    readonly learner = "student",
  ) {}

  /** What a new window is given. A completed attempt opens for review. */
  launch(wanted = "normal") {
    const isOver = ["completed", "passed", "failed"].includes(this.values[status]);
    const mode = wanted === "normal" && isOver ? "review" : wanted.replace("forced", "normal");
    return {
      [status]: "not attempted",
      ...this.values,
      "cmi.core.student_id": this.learner,
      "cmi.core.lesson_mode": mode,
      "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
    };
  }

  receive(values) {
    if (this.network !== "up") return this.network === "dropping";
    Object.assign(this.values, values);
    this.history.push(this.grade);
    return true;
  }

  get grade() {
    return [Number(this.values["cmi.core.score.raw"] ?? 0), this.values[status]];
  }
}

/**
 * A window's side. It reads only its own copy, sends only what differs from what it last tried to
 * send, and keeps a score as a number unless it `keepsText`. It is also put into pages, as text.
 */
export function runTime(given, send, keepsText = false) {
  const cmi = { ...given };
  const sent = { ...given };
  const forms = {
    "cmi.core.lesson_status": /^(passed|completed|failed|incomplete|browsed)$/,
    "cmi.core.score.raw": /^(100(\.0+)?|\d{0,2}(\.\d{1,2})?)$/,
    "cmi.core.exit": /^(time-out|suspend|logout|)$/,
    "cmi.suspend_data": /^[^]{0,4096}$/,
  };
  let isOpen = false;
  const api = {
    LMSInitialize: () => String((isOpen = true)),
    LMSGetValue: (name) => (/exit|session_time/.test(name) ? "" : (cmi[name] ?? "")),
    LMSSetValue(name, value) {
      if (!isOpen || forms[name]?.test(value) === false) return "false";
      cmi[name] = name.includes("score") && !keepsText ? Number(value) : value;
      return "true";
    },
    LMSCommit() {
      const changed = Object.entries(cmi).filter(([name, value]) => sent[name] !== value);
      Object.assign(sent, cmi);
      return String(isOpen && send(Object.fromEntries(changed)));
    },
    LMSFinish() {
      if (cmi["cmi.core.lesson_status"] === "not attempted")
        cmi["cmi.core.lesson_status"] = "completed";
      const result = api.LMSCommit();
      isOpen = false;
      return result;
    },
  };
  return api;
}
