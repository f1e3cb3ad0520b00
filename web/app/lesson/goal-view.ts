// Draws the goal that the lab is set up for: a gauge for each readout, and marks on the screen.

import type { ReadoutValue } from "../../core/bridge/readouts.ts";
import type { Readout } from "../../core/bridge/shapes.ts";
import { gaugesOf, goalText, valueText } from "../../core/grading/gauge.ts";
import { type Condition, type GoalCheck, holds } from "../../core/grading/task-check.ts";
import { element, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { ReadingPlace } from "./reading-place.ts";

class Gauge {
  readonly element: HTMLElement;
  private readonly value = element("output", { "aria-live": "off" });
  private readonly track = element("div", { class: "track" }, element("i"), element("b"));
  /** From the middle of the track to either end. It grows to take in the first value, and stays. */
  private reach: number | undefined;

  constructor(
    private readonly goal: Condition,
    private readonly readout: Readout,
  ) {
    this.element = element(
      "div",
      { class: "gauge", "data-gauge": readout.name },
      element("span", { class: "name" }, readout.label),
      this.value,
      element("span", { class: "wanted" }, t("lesson.goal", { goal: goalText(goal, readout, t) })),
      this.track,
    );
    this.track.hidden = goal.is !== undefined;
  }

  /** `whenAway` stands in for a value that is not from the frame to be judged. */
  show(readouts: Record<string, ReadoutValue>, whenAway: string | undefined): void {
    const waiting = this.goal.isSteady ? undefined : whenAway;
    const found = waiting === undefined ? readouts[this.readout.name] : undefined;
    setText(this.value, waiting ?? valueText(this.readout, found, t));
    this.element.classList.toggle("met", holds(this.goal, found));
    this.element.classList.toggle("waiting", typeof found !== "number");

    const { min = -Infinity, max = Infinity } = this.goal;
    const ends = [min, max].filter(Number.isFinite);
    const middle = ((ends[0] ?? 0) + (ends.at(-1) ?? 0)) / 2;
    const least = ends.length === 2 ? 2 * (max - min) : Math.abs(middle) / 4;
    if (typeof found === "number")
      this.reach ??= Math.max(1.25 * Math.abs(found - middle), least) || 1;
    const place = (number: number): string =>
      `${Math.min(Math.max(50 + (50 * (number - middle)) / (this.reach ?? (least || 1)), 0), 100)}%`;
    this.track.style.setProperty("--from", place(min));
    this.track.style.setProperty("--to", place(max));
    if (typeof found === "number") this.track.style.setProperty("--at", place(found));
  }
}

export class GoalView {
  private readonly strip = element("div", { class: "lab-goal", hidden: "" });
  private marks: Element | undefined;
  private shown: { task: HTMLElement; check: GoalCheck; gauges: Gauge[] } | undefined;

  constructor(
    private readonly lab: LiveLab,
    private readonly reading: ReadingPlace,
  ) {
    part(lab.root, ".lab-surface").before(this.strip);
    new ResizeObserver(() => {
      lab.root.style.setProperty("--goal-height", `${this.strip.offsetHeight}px`);
    }).observe(this.strip);
    const update = this.update.bind(this);
    reading.onChange(update);
    lab.use({ showReadouts: update, followLink: update, showLayout: update });
  }

  private update(): void {
    const { current } = this.reading;
    const task = current?.matches('[data-kind="goal"]:has(.shown)') ? current : undefined;
    if (task !== this.shown?.task) this.showTask(task);
    if (!this.shown) return;

    const { session, root } = this.lab;
    const { lab, frame } = session.status();
    const { check, gauges } = this.shown;
    this.strip.hidden = lab !== check.lab || gauges.length === 0;
    if (lab !== check.lab) {
      this.marks?.remove();
      return;
    }
    if (this.marks?.isConnected === false)
      root.querySelector('[data-widget="screen"]')?.append(this.marks);
    const waiting =
      check.frame === undefined || check.frame === frame ? undefined : t("lesson.notChecked");
    const readouts = session.readouts();
    for (const gauge of gauges) gauge.show(readouts, waiting);
  }

  private showTask(task: HTMLElement | undefined): void {
    this.marks?.remove();
    this.strip.hidden = true;
    this.shown = undefined;
    if (!task) return;

    const check = JSON.parse(task.dataset.check ?? "") as GoalCheck;
    const { readouts = [] } = this.lab.session.labs.find(({ name }) => name === check.lab) ?? {};
    const gauges = gaugesOf(check.conditions).flatMap((goal) =>
      readouts.filter(({ name }) => name === goal.readout).map((each) => new Gauge(goal, each)),
    );
    this.strip.replaceChildren(...gauges.map((gauge) => gauge.element));
    const template = task.querySelector<HTMLTemplateElement>("template.marks");
    this.marks = template?.content.firstElementChild?.cloneNode(true) as Element | undefined;
    this.shown = { task, check, gauges };
  }
}
