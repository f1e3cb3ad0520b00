// What the code did: its state or error, its output, its variables and its cost.

import type { CodeError, CodeReport } from "../../core/bridge/shapes.ts";
import { button, element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { type VariablesHost, VariableTable } from "./variable-table.ts";

// More would push the output and the variables out of sight.
const mostUnfolded = 3;

/** Two digits are all that an estimate is good for. */
function roughly(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 2 });
}

function costText({ cycles, cyclesAFrame, state, verdict, isExact }: CodeReport): string {
  if (cycles === null || cyclesAFrame === undefined || ["failed", "busy", "held"].includes(state))
    return "";
  if (isExact) return t("editor.exactCycles", { cycles: cycles.toLocaleString("en") });
  if (verdict) return t("editor.callCycles", { cycles: roughly(cycles) });
  const frames = cycles / cyclesAFrame;
  if (state === "finished" || state === "resting")
    return t("editor.runCycles", { cycles: roughly(cycles), frames: roughly(frames) });
  const cost = t("editor.frameCycles", { cycles: roughly(cycles), percent: roughly(100 * frames) });
  return frames > 1 ? cost + t("editor.tooSlow", { frames: Math.ceil(frames) }) : cost;
}

function box(title: string, content: HTMLElement): HTMLElement {
  // It can scroll, so the keyboard must be able to reach it.
  const attributes = { class: "code-box", role: "group", "aria-label": title, tabindex: 0 };
  const heading = element("p", { class: "code-box-title", "aria-hidden": "true" }, title);
  return element("div", attributes, heading, content);
}

/** With the call that it speaks of, if any, set as code. */
function sentence(words: string, call = ""): HTMLElement {
  const start = call === "" ? -1 : words.indexOf(call);
  if (start < 0) return element("p", {}, words);
  const after = words.slice(start + call.length);
  return element("p", {}, words.slice(0, start), element("samp", {}, call), after);
}

export interface ResultsHost extends VariablesHost {
  /** Sets `faults=warn`. */
  goOn(): void;
  /** Sets `machine=gba`. */
  countExactly(): void;
  canCountExactly(): boolean;
}

/** What the status has besides its lines. */
type Findings = Partial<Pick<CodeReport, "error" | "warnings" | "notes" | "canGoOn" | "verdict">>;

export class Results {
  readonly status = element("div", { class: "code-status", role: "status" });
  readonly details: HTMLElement;

  private readonly cost = element("span");
  private readonly costLine: HTMLElement;
  private readonly countButton: HTMLElement;
  private readonly output = element("samp");
  private readonly variables: VariableTable;
  /** It stays open or folded, as the student has left it. */
  private readonly manyWarnings = element("details");
  private readonly outputBox: HTMLElement;
  private readonly variablesBox: HTMLElement;
  private shownStatus = "";

  constructor(private readonly host: ResultsHost) {
    this.countButton = button(t("editor.countExactly"), host.countExactly.bind(host));
    this.costLine = element("p", { class: "code-cost" }, this.cost, " ", this.countButton);
    this.outputBox = box(t("editor.output"), this.output);
    this.variables = new VariableTable(host);
    this.variablesBox = box(t("editor.variables"), this.variables.element);
    this.variablesBox.classList.add("code-variables");
    this.variablesBox.dataset.widget = "figure:variables";
    this.costLine.dataset.widget = "figure:cycles";
    this.details = element(
      "div",
      { class: "code-details" },
      this.outputBox,
      this.costLine,
      this.variablesBox,
    );
  }

  /** In place of a report. */
  showWords(words: string, tone = "neutral"): void {
    this.showStatus(tone, [words]);
    this.details.hidden = true;
  }

  /** The code has changed, and its report is yet to come. An error stays, to be mended by. */
  showAsOld(): void {
    if (this.status.dataset.tone === "right") this.showStatus("neutral", [t("editor.checking")]);
    this.status.setAttribute("aria-busy", "true");
  }

  show(report: CodeReport, isPlaying: boolean, aside: string): void {
    const { error, verdict, state } = report;
    const isWrong = error !== null || verdict?.passed === false;
    const tone = isWrong ? "wrong" : verdict && "right";
    const lines = [this.headline(report, isPlaying), aside];
    this.showStatus(
      state === "held" ? "held" : (tone ?? "neutral"),
      lines,
      state === "held" ? { ...report, error: null } : report,
    );

    this.details.hidden = state === "refused";
    setText(this.cost, costText(report));
    this.costLine.hidden = this.cost.textContent === "";
    this.countButton.hidden = report.isExact === true || !this.host.canCountExactly();
    this.showOutput(
      report.hasDroppedLines ? `${t("editor.droppedLines")}\n${report.output}` : report.output,
    );
    // An exercise's function has none left once it has returned.
    const calls = verdict && state === "finished" ? [] : (report.calls ?? []);
    // While the program runs, the places change too fast to read or to click.
    const hasPlaces =
      state === "held" || state === "failed" || (!isPlaying && state !== "finished");
    this.variables.show(calls, hasPlaces);
    this.variablesBox.hidden = !this.variables.element.hasChildNodes();
  }

  private headline(report: CodeReport, isPlaying: boolean): string {
    const { state, file = "", line = 0, verdict, error } = report;
    if (state === "resting" && line === 0) return t("editor.finished");
    if (this.host.hasManyFiles() && (state === "held" || (state === "resting" && !error)))
      return t(`editor.inFile.${state}`, { file, line });
    if (state === "held")
      return verdict?.call
        ? t("editor.heldInCall", { line, call: verdict.call })
        : t("editor.held", { line });
    // A broken rule is said at its place.
    if (verdict && !(error && (verdict.passed || error.message === verdict.message)))
      return verdict.message;
    const words = {
      refused: "",
      failed: "",
      running: isPlaying ? t("editor.running") : t("editor.paused"),
      busy: t("editor.busy"),
      resting: t("editor.resting", { line }),
      finished: t("editor.finished"),
    };
    return error ? "" : words[state];
  }

  private showStatus(
    tone: string,
    lines: string[],
    { error, warnings = [], notes = [], canGoOn, verdict }: Findings = {},
  ): void {
    this.status.removeAttribute("aria-busy");
    const identity = JSON.stringify([
      tone,
      lines,
      error,
      warnings,
      notes,
      canGoOn,
      this.host.hasManyFiles(),
    ]);
    if (identity === this.shownStatus) return;
    this.shownStatus = identity;
    this.status.dataset.tone = tone;
    this.status.replaceChildren(
      ...lines.filter((line) => line !== "").map((line) => sentence(line, verdict?.call)),
    );
    if (error) this.status.append(this.faultLine(error, ""));
    if (error && canGoOn) {
      const goOn = button(t("editor.goOn"), this.host.goOn.bind(this.host));
      this.status.append(element("p", { class: "go-on" }, goOn, " ", t("editor.goOnMeans")));
    }
    // They would read as part of an error, and push the debugger's variables down.
    if (tone === "neutral")
      this.status.append(...notes.map((note) => element("p", { class: "file-note" }, note)));
    if (warnings.length === 0) return;
    const list = warnings.map((warning) => this.faultLine(warning, t("editor.warning")));
    const shown = element("div", { class: "code-warnings" }, ...list);
    const count = t("editor.warningCount", { count: warnings.length });
    if (warnings.length > mostUnfolded) {
      this.manyWarnings.replaceChildren(element("summary", {}, count), shown);
      this.status.append(this.manyWarnings);
    } else {
      this.status.append(warnings.length > 1 ? element("p", {}, count) : "", shown);
    }
  }

  private faultLine(fault: CodeError, heading: string): HTMLElement {
    const { file, line, column } = fault;
    // A ROM from elsewhere has no lines.
    if (line === 0) return element("p", {}, fault.message);
    const words = this.host.hasManyFiles()
      ? t("editor.inFile.place", { file, line, column })
      : t("editor.place", { line, column });
    const place = button(words, this.host.goTo.bind(this.host, { file, line, column }));
    return element("p", {}, heading, place, " ", fault.message);
  }

  private showOutput(text: string): void {
    this.outputBox.hidden = text === "";
    if (this.output.textContent === text) return;
    const { scrollTop, scrollHeight, clientHeight } = this.outputBox;
    const followsEnd = scrollTop + clientHeight >= scrollHeight - 4;
    this.output.textContent = text;
    if (followsEnd) this.outputBox.scrollTop = this.outputBox.scrollHeight;
  }
}
