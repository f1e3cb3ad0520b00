// The pad lab's list of controllers and its log. They are HTML because a name can be in any script.

import type { Pad, PadList as Listed, PlugEvent } from "../../engine/types.ts";
import { element, setText } from "../dom.ts";
import { hexId } from "./profile.ts";
import type { PadStrings } from "./strings.ts";

function scrollingFigure(id: string, label: string): HTMLElement {
  const attributes = { role: "region", "aria-label": label, tabindex: 0, hidden: "" };
  return element("div", { ...attributes, class: "pad-figure", "data-widget": `html:${id}` });
}

/** Rebuilt only when the pad's name or shape changes. */
class PadCard {
  readonly element: HTMLElement;
  private readonly buttons: HTMLElement[];
  private readonly axes = element("dd");
  private readonly switches = element("dd");
  private readonly timestamp = element("dd");

  constructor(
    pad: Pad,
    private readonly say: PadStrings,
  ) {
    const { vendorId, productId } = pad;
    const hasIds = vendorId !== null && productId !== null;
    this.buttons = pad.labels.map((label, index) =>
      element("span", { class: "pad-button" }, `${index} ${label}`.trim()),
    );
    const rows: [string, HTMLElement][] = [
      [
        say.ids,
        element("dd", {}, hasIds ? say.idPair(hexId(vendorId), hexId(productId)) : say.noIds),
      ],
      [say.buttons(pad.buttons.length), element("dd", {}, ...this.buttons)],
      [say.axes(pad.axes.length), this.axes],
      [say.switches(pad.switches.length), this.switches],
      [say.timestamp, this.timestamp],
    ];
    this.element = element(
      "div",
      { class: "pad-card" },
      element("p", {}, element("b", {}, say.player(pad.player)), " ", element("bdi", {}, pad.name)),
      element("dl", {}, ...rows.flatMap(([term, detail]) => [element("dt", {}, term), detail])),
    );
  }

  show(pad: Pad): void {
    const { say } = this;
    this.buttons.forEach((chip, index) => chip.classList.toggle("held", pad.buttons[index]));
    setText(this.axes, pad.axes.map((value) => value.toFixed(3)).join(" "));
    const switches = pad.switches.map(
      ({ kind, position }) => `${say.kinds[kind]}: ${say.positions[position]}`,
    );
    setText(this.switches, switches.join(", "));
    setText(this.timestamp, `${pad.timestamp.toFixed(1)} ms`);
  }
}

export class PadList {
  readonly list: HTMLElement;
  readonly log: HTMLElement;
  private cards: PadCard[] = [];
  private shown = { shapes: "", log: "" };

  constructor(private readonly say: PadStrings) {
    this.list = scrollingFigure("pads", say.listLabel);
    this.log = scrollingFigure("pad-log", say.logLabel);
  }

  get isShown(): boolean {
    return !this.list.hidden || !this.log.hidden;
  }

  show({ pads, log }: Listed): void {
    const { say } = this;
    const shapes = JSON.stringify(
      pads.map((pad) => [pad.player, pad.name, pad.labels, pad.axes.length, pad.switches.length]),
    );
    if (shapes !== this.shown.shapes) {
      this.cards = pads.map((pad) => new PadCard(pad, say));
      const note = element(
        "p",
        { class: "pad-note" },
        pads.length > 0 ? say.inferred : say.emptyList,
      );
      this.list.replaceChildren(...this.cards.map((card) => card.element), note);
    }
    pads.forEach((pad, index) => this.cards[index]?.show(pad));

    const logText = JSON.stringify(log);
    if (logText !== this.shown.log) this.showLog(log);
    this.shown = { shapes, log: logText };
  }

  private showLog(log: PlugEvent[]): void {
    const { say } = this;
    const lines = log.map(({ event, player, name, timestamp }) =>
      element(
        "p",
        { class: "pad-event" },
        element("b", {}, say.events[event](player)),
        ` ${(timestamp / 1000).toFixed(1)} s`,
        element("bdi", { title: name }, name),
      ),
    );
    if (lines.length === 0) lines.push(element("p", { class: "pad-note" }, say.emptyLog));
    this.log.replaceChildren(...lines.reverse());
  }
}
