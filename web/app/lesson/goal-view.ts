// Draws the goal that the lab is set up for: a gauge for each readout, and marks on the screen.

import type { ReadoutValue } from "../../core/bridge/readouts.ts";
import type { Readout } from "../../core/bridge/shapes.ts";
import { gaugesOf, goalText, valueText } from "../../core/grading/gauge.ts";
import { type Condition, type GoalCheck, holds } from "../../core/grading/task-check.ts";
import { element, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { ReadingPlace } from "./reading-place.ts";

/** A track has the middle of a range, or its only end, in its own middle. */
function scaleOf({ min, max }: Condition): { middle: number; leastReach: number } {
  if (min !== undefined && max !== undefined)
    return { middle: (min + max) / 2, leastReach: 2 * (max - min) };
  const end = min ?? max ?? 0;
  return { middle: end, leastReach: Math.abs(end) / 4 };
}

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
    this.showTrack(typeof found === "number" ? found : undefined);
  }

  private showTrack(found: number | undefined): void {
    const { middle, leastReach } = scaleOf(this.goal);
    if (found !== undefined)
      this.reach ??= Math.max(1.25 * Math.abs(found - middle), leastReach) || 1;
    const reach = this.reach ?? (leastReach || 1);
    const mark = (property: string, value: number): void => {
      const percent = 50 + (50 * (value - middle)) / reach;
      this.track.style.setProperty(property, `${Math.min(Math.max(percent, 0), 100)}%`);
    };
    mark("--from", this.goal.min ?? -Infinity);
    mark("--to", this.goal.max ?? Infinity);
    if (found !== undefined) mark("--at", found);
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
