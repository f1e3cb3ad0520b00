// The profiler's panel under the results, and its part in the editor.

import type { CodePlace, CodeReport, Profile } from "../../core/bridge/shapes.ts";
import type { Gba } from "../../core/engine/gba.ts";
import { cyclesAFrame } from "../../core/machine/profile.ts";
import { button, element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { Added, AddOn, PaneTools } from "../editor/add-on.ts";
import { AssemblyBox } from "./assembly-box.ts";
import { FrameParts } from "./frame-parts.ts";
import { Heat } from "./heat.ts";
import { count, percent } from "./numbers.ts";

const framesASecond = 59.7275;

function headlineOf(profile: Profile, isOver: boolean): [main: string, rest: string] {
  const { work, waiting, frames, hasWaited } = profile;
  const cycles = count(work);
  if (isOver && hasWaited) {
    const inFrames = (work / cyclesAFrame).toFixed(2);
    return [t("profiler.cycles", { cycles }), t("profiler.toTheEnd", { frames: inFrames })];
  }
  if (!hasWaited) return [t("profiler.cycles", { cycles }), t("profiler.neverWaits")];
  if (frames === 1) {
    const share = percent(work, cyclesAFrame);
    const isFirst = work + waiting < cyclesAFrame;
    return [
      t("profiler.cycles", { cycles }),
      isFirst ? t("profiler.first") : t("profiler.ofFrame", { share }),
    ];
  }
  const isFirst = work + waiting < frames * cyclesAFrame;
  const rate = Number((framesASecond / frames).toPrecision(2));
  return [
    t("profiler.cycles", { cycles }),
    isFirst ? t("profiler.first") : t("profiler.overFrames", { frames, rate }),
  ];
}

class Profiler implements Added {
  private readonly element: HTMLElement;
  private readonly headline = element("strong");
  private readonly meaning = element("span");
  private readonly change = element("p", { class: "profile-change" });
  /** Shown only in a task on a phone, where the headline alone has room at first. */
  private readonly details = button(t("profiler.details"), this.toggleDetails.bind(this), {
    class: "profile-details",
    "aria-expanded": "false",
  });
  private readonly figures: HTMLElement;
  private readonly guestName = element("span");
  private readonly guest: HTMLElement;
  private readonly sourceTools: HTMLElement;
  private readonly parts: FrameParts;
  private readonly heat = new Heat(this.toggle.bind(this));
  private readonly box = new AssemblyBox(this.choose.bind(this, undefined));
  private report: CodeReport | undefined;
  private profile: Profile | undefined;
  /** The line whose assembly is open. */
  private chosen: CodePlace | undefined;
  /** The work of a turn in this ROM, and in the one before. */
  private latest: { run: number; work?: number } = { run: -1 };
  private earlier: number | undefined;
  /** The ROM that the margin was last filled for. */
  private filledRun = -1;

  constructor(
    private readonly tools: PaneTools,
    private readonly gba: Gba,
  ) {
    const { session } = tools.lab;
    this.parts = new FrameParts(({ file, line }) => {
      tools.goTo(file, line);
    }, this.refresh.bind(this));
    const goBack = (): void => {
      gba.dismissGuest();
      session.reset();
      session.connect(tools.workbench);
    };
    const switchMachine = (): void => {
      session.set([["machine", "checked"]]);
    };
    this.guest = element("p", {}, this.guestName, " ", button(t("profiler.goBack"), goBack));
    this.sourceTools = element(
      "p",
      { class: "profile-tools" },
      element("span", {}, t("profiler.marginHelp")),
      button(t("profiler.costliestLine"), this.openCostliest.bind(this)),
      button(t("profiler.atCursor"), this.openAtCursor.bind(this)),
    );
    this.figures = element(
      "div",
      {},
      element("p", { class: "profile-headline" }, this.details, this.headline, " ", this.meaning),
      this.change,
      this.parts.bar,
      this.parts.table,
      this.sourceTools,
    );
    const limits = element("span", {}, t("profiler.noChecks"));
    this.element = element(
      "section",
      { class: "profile", "aria-label": t("profiler.title"), hidden: "" },
      this.guest,
      this.figures,
      element(
        "p",
        { class: "profile-tools" },
        limits,
        button(t("editor.useChecked"), switchMachine),
      ),
    );
    this.element.dataset.widget = "figure:cycles";
    tools.mount(this.element);
  }

  showReport(report: CodeReport): void {
    this.report = report;
    this.refresh();
  }

  close(): void {
    this.element.remove();
    this.tools.fillMargin(undefined);
  }

  private toggleDetails(): void {
    const wasOpen = this.details.getAttribute("aria-expanded") === "true";
    this.details.setAttribute("aria-expanded", String(!wasOpen));
    this.element.scrollIntoView({ block: "nearest" });
  }

  private refresh(): void {
    const { gba, report } = this;
    const { guestName } = gba;
    const profile = (this.profile = gba.profile());
    if (!gba.isChosen) this.chosen = this.earlier = this.latest.work = undefined;
    this.element.hidden = !gba.isChosen;
    this.figures.hidden = !profile;
    this.guest.hidden = guestName === undefined;
    this.sourceTools.hidden = guestName !== undefined;
    const name = guestName?.slice(0, 80) ?? "";
    setText(
      this.guestName,
      name === "" ? t("profiler.unnamedGuest") : t("profiler.guest", { name }),
    );
    // While an edit does not compile, the margin stays, so that the code does not jump sideways.
    if (!profile && gba.isChosen) return;
    if (profile) {
      const [main, rest] = headlineOf(profile, report?.state !== "running");
      setText(this.headline, main);
      setText(this.meaning, rest);
      this.element.classList.toggle("is-slow", profile.frames > 1 && report?.state === "running");
      this.parts.show(profile, guestName === undefined);
      this.showChange(profile);
    }
    this.showLines();
  }

  private showChange({ work, waiting, frames, hasWaited }: Profile): void {
    if (this.latest.run !== this.gba.runCount) {
      this.earlier = this.latest.work ?? this.earlier;
      this.latest = { run: this.gba.runCount };
    }
    // The first turn of a loop has the setting up in it.
    const isFirst = work + waiting < frames * cyclesAFrame && this.report?.state === "running";
    const isComparable = hasWaited && !isFirst && this.gba.guestName === undefined;
    if (isComparable) this.latest.work = work;
    const { earlier } = this;
    const words = isComparable && earlier ? t("profiler.before", { cycles: count(earlier) }) : "";
    setText(this.change, words);
  }

  private showLines(isMoved = false): void {
    const { chosen } = this;
    const lines = this.profile?.lines ?? [];
    let isChanged = this.heat.show(lines, chosen) || isMoved;
    if (chosen) {
      const { file, line } = chosen;
      const cost = lines.find((each) => each.file === file && each.line === line);
      isChanged = this.box.show(line, cost, this.gba.assembly(file, line)) || isChanged;
    }
    // An edit moves the cells along with the text, and may leave the same lines with code.
    if (!isChanged && this.filledRun === this.gba.runCount) return;
    this.filledRun = this.gba.runCount;
    const hasBox = lines.length > 0 && chosen;
    this.tools.fillMargin((file) => ({
      cells: this.heat.cellsOf(file),
      box: hasBox && file === chosen.file ? { ...chosen, element: this.box.element } : undefined,
    }));
  }

  private choose(place: CodePlace | undefined): void {
    this.chosen = place;
    this.showLines(true);
  }

  private toggle(place: CodePlace): void {
    const isOpen = place.file === this.chosen?.file && place.line === this.chosen.line;
    this.choose(isOpen ? undefined : place);
  }

  private openCostliest(): void {
    const [costliest] = [...(this.profile?.lines ?? [])].sort((a, b) => b.cycles - a.cycles);
    if (costliest) this.reveal(costliest);
  }

  private openAtCursor(): void {
    const place = this.tools.cursor();
    if (place) this.reveal(place);
  }

  private reveal({ file, line }: CodePlace): void {
    this.tools.goTo(file, line);
    this.choose({ file, line });
    requestAnimationFrame(this.box.focus.bind(this.box));
  }
}

export const addProfiler: AddOn = (tools) => {
  const { gba } = tools.workbench;
  return gba ? new Profiler(tools, gba) : {};
};
