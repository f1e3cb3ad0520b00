// The frame as a bar, and under it a row for each of its parts. The rows add up to the bar.

import type { CodePlace, Profile } from "../../core/bridge/shapes.ts";
import { costsOfFunctions, cyclesAFrame } from "../../core/machine/profile.ts";
import { button, element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { count, ofWhich, percent } from "./numbers.ts";

const colors = ["accent", "orange", "blue", "green", "pink"];
const mostFramesMarked = 30;

interface Part {
  key: string;
  name: string;
  cycles: number;
  /** One of `colors`, "other" or "waiting". */
  color: string;
  detail?: string;
  isCode?: boolean;
  choose?: () => void;
}

/** The numbers change several times a second, and its elements stay, so that they can be clicked. */
class PartView {
  readonly segment = element("span");
  readonly row: HTMLElement;

  private readonly swatch = element("span", { class: "swatch" });
  private readonly name: HTMLElement;
  private readonly detail = element("small");
  private readonly cycles = element("td");
  private readonly share = element("td");

  constructor({ choose, isCode }: Part) {
    this.name = choose ? button("", choose) : element("span");
    this.name.classList.toggle("is-code", isCode ?? false);
    const heading = element("th", { scope: "row" }, this.swatch, this.name, this.detail);
    this.row = element("tr", {}, heading, this.cycles, this.share);
  }

  show({ name, cycles, color, detail = "" }: Part, total: number): void {
    this.swatch.dataset.color = this.segment.dataset.color = color;
    this.segment.style.width = `${(100 * cycles) / total}%`;
    setText(this.name, name);
    setText(this.detail, detail);
    setText(this.cycles, count(cycles));
    setText(this.share, percent(cycles, total));
  }
}

function setChildren(parent: HTMLElement, children: HTMLElement[]): void {
  const isSame = children.every((child, index) => parent.children[index] === child);
  if (isSame && children.length === parent.children.length) return;
  const focused = document.activeElement;
  parent.replaceChildren(...children);
  if (focused instanceof HTMLElement && parent.contains(focused))
    focused.focus({ preventScroll: true });
}

export class FrameParts {
  readonly bar = element("div", { class: "frame-bar", "aria-hidden": "true" });
  readonly table: HTMLElement;

  private readonly rows = element("tbody");
  private readonly totalName = element("th", { scope: "row" });
  private readonly total = element("td");
  private views = new Map<string, PartView>();
  /** A function keeps its colour while it is among the costliest. */
  private colorOf = new Map<string, string>();
  private listsAll = false;

  constructor(
    private readonly goTo: (place: CodePlace) => void,
    private readonly refresh: () => void,
  ) {
    const sum = element("tr", {}, this.totalName, this.total, element("td", {}, "100%"));
    const attributes = { class: "frame-parts", "aria-label": t("profiler.parts") };
    this.table = element("table", attributes, this.rows, element("tfoot", {}, sum));
  }

  show(profile: Profile, hasSource: boolean): void {
    const { frames, work, waiting, interrupts, elsewhere } = profile;
    const total = work + waiting;
    const other = (key: string, name: string, cycles: number): Part[] =>
      cycles > 0 ? [{ key, name, cycles, color: "other" }] : [];
    const parts = [
      ...this.functionParts(profile),
      ...other("elsewhere", hasSource ? t("profiler.startUp") : t("profiler.romCode"), elsewhere),
      ...other("irq", hasSource ? t("profiler.interrupts") : t("profiler.handlers"), interrupts),
      { key: "waiting", name: t("profiler.waiting"), cycles: waiting, color: "waiting" },
    ];
    const views = parts.map((part): [string, PartView] => {
      const view = this.views.get(part.key) ?? new PartView(part);
      view.show(part, total);
      return [part.key, view];
    });
    this.views = new Map(views);
    setChildren(
      this.bar,
      views.map(([, { segment }]) => segment),
    );
    setChildren(
      this.rows,
      views.map(([, { row }]) => row),
    );
    this.bar.style.setProperty("--frames", String(frames <= mostFramesMarked ? frames : 1));
    const isWhole = total === frames * cyclesAFrame;
    setText(this.totalName, isWhole ? t("profiler.frames", { frames }) : t("profiler.total"));
    setText(this.total, count(total));
  }

  private functionParts(profile: Profile): Part[] {
    const all = costsOfFunctions(profile).map((cost) => ({
      ...cost,
      key: `${cost.file}:${cost.line}:${cost.name}`,
    }));
    this.shareColors(all.slice(0, colors.length).map(({ name }) => name));
    const listed = this.listsAll || all.length <= colors.length + 1 ? all.length : colors.length;
    const parts = all.slice(0, listed).map((cost): Part => ({
      ...cost,
      color: this.colorOf.get(cost.name) ?? "other",
      detail: ofWhich(cost),
      isCode: true,
      choose: this.goTo.bind(undefined, { file: cost.file, line: cost.line }),
    }));
    const rest = all.slice(listed);
    if (rest.length === 0) return parts;
    const listAll = (): void => {
      this.listsAll = true;
      this.refresh();
    };
    const name = t("profiler.otherFunctions", { count: rest.length });
    const cycles = rest.reduce((sum, each) => sum + each.cycles, 0);
    return [...parts, { key: "rest", name, cycles, color: "other", choose: listAll }];
  }

  private shareColors(names: string[]): void {
    this.colorOf = new Map([...this.colorOf].filter(([name]) => names.includes(name)));
    for (const name of names.filter((each) => !this.colorOf.has(each))) {
      const taken = [...this.colorOf.values()];
      this.colorOf.set(name, colors.find((color) => !taken.includes(color)) ?? "other");
    }
  }
}
