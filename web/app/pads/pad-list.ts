// The pad lab's list of controllers and its log. They are HTML because a name can be in any script.

import type { Pad, PlugEvent } from "../../core/bridge/shapes.ts";
import { hexId } from "../../core/pads/profile.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { PadList as Listed } from "../../core/bridge/shapes.ts";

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

  constructor(pad: Pad) {
    const { vendorId, productId } = pad;
    const hasIds = vendorId !== null && productId !== null;
    this.buttons = pad.labels.map((label, index) =>
      element("span", { class: "pad-button" }, `${index} ${label}`.trim()),
    );
    const rows: [string, HTMLElement][] = [
      [
        t("pads.ids"),
        element(
          "dd",
          {},
          hasIds
            ? t("pads.idPair", { vendor: hexId(vendorId), product: hexId(productId) })
            : t("pads.noIds"),
        ),
      ],
      [t("pads.buttons", { count: pad.buttons.length }), element("dd", {}, ...this.buttons)],
      [t("pads.axes", { count: pad.axes.length }), this.axes],
      [t("pads.switches", { count: pad.switches.length }), this.switches],
      [t("pads.timestamp"), this.timestamp],
    ];
    this.element = element(
      "div",
      { class: "pad-card" },
      element(
        "p",
        {},
        element("b", {}, t("pads.player", { player: pad.player })),
        " ",
        element("bdi", {}, pad.name),
      ),
      element("dl", {}, ...rows.flatMap(([term, detail]) => [element("dt", {}, term), detail])),
    );
  }

  show(pad: Pad): void {
    this.buttons.forEach((chip, index) => chip.classList.toggle("held", pad.buttons[index]));
    setText(this.axes, pad.axes.map((value) => value.toFixed(3)).join(" "));
    const switches = pad.switches.map(
      ({ kind, position }) => `${t(`pads.kinds.${kind}`)}: ${t(`pads.positions.${position}`)}`,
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

  constructor() {
    this.list = scrollingFigure("pads", t("pads.listLabel"));
    this.log = scrollingFigure("pad-log", t("pads.logLabel"));
  }

  get isShown(): boolean {
    return !this.list.hidden || !this.log.hidden;
  }

  show({ pads, log }: Listed): void {
    const shapes = JSON.stringify(
      pads.map((pad) => [pad.player, pad.name, pad.labels, pad.axes.length, pad.switches.length]),
    );
    if (shapes !== this.shown.shapes) {
      this.cards = pads.map((pad) => new PadCard(pad));
      const note = element(
        "p",
        { class: "pad-note" },
        pads.length > 0 ? t("pads.inferred") : t("pads.emptyList"),
      );
      this.list.replaceChildren(...this.cards.map((card) => card.element), note);
    }
    pads.forEach((pad, index) => this.cards[index]?.show(pad));

    const logText = JSON.stringify(log);
    if (logText !== this.shown.log) this.showLog(log);
    this.shown = { shapes, log: logText };
  }

  private showLog(log: PlugEvent[]): void {
    const lines = log.map(({ event, player, name, timestamp }) =>
      element(
        "p",
        { class: "pad-event" },
        element("b", {}, t(`pads.events.${event}`, { player })),
        ` ${(timestamp / 1000).toFixed(1)} s`,
        element("bdi", { title: name }, name),
      ),
    );
    if (lines.length === 0) lines.push(element("p", { class: "pad-note" }, t("pads.emptyLog")));
    this.log.replaceChildren(...lines.reverse());
  }
}
