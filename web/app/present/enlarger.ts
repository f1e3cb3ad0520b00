// Puts one figure in place of the screen: from a menu of all of them, or by a button on its corner.

import type { Layout, Option } from "../../core/bridge/shapes.ts";
import { button, element } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";

export class Enlarger {
  readonly menu = element("select", { "aria-label": t("present.enlarge") });
  /** To lie over the canvas. */
  readonly corners = element("div", { class: "figure-corners" });
  private enlarged: string | undefined;
  private listed = "";

  constructor(private readonly lab: LiveLab) {
    this.menu.addEventListener("change", () => {
      this.enlarge(this.menu.value || undefined);
    });
  }

  enlarge(id: string | undefined): void {
    this.enlarged = id;
    this.lab.enlargeFigure(id);
    this.showMenu();
  }

  /** The figure with this number in the menu, from 1. The same one again goes back. */
  toggle(number: number): void {
    const id = this.figures()[number - 1]?.name;
    this.enlarge(id === this.enlarged ? undefined : id);
  }

  showMenu(): void {
    const figures = this.figures();
    if (this.enlarged !== undefined && !figures.some(({ name }) => name === this.enlarged)) {
      this.enlarge(undefined);
      return;
    }
    const listed = JSON.stringify([figures, this.enlarged]);
    if (listed === this.listed) return;
    this.listed = listed;
    const none = this.enlarged === undefined ? t("present.screen") : t("present.shrink");
    this.menu.replaceChildren(
      element("option", { value: "" }, none),
      ...figures.map(({ name, label }, index) =>
        element("option", { value: name }, `${index + 1} ${label}`),
      ),
    );
    this.menu.value = this.enlarged ?? "";
    this.menu.hidden = figures.length === 0;
  }

  showCorners({ widgets }: Layout): void {
    const corners = this.figures().flatMap(({ name, label }) => {
      const box = widgets[`figure:${name}`];
      if (!box) return [];
      const isEnlarged = name === this.enlarged;
      const words = isEnlarged ? t("present.shrink") : t("present.enlargeThis", { title: label });
      const corner = button("", this.enlarge.bind(this, isEnlarged ? undefined : name), {
        "aria-label": words,
        title: words,
        class: isEnlarged ? "shrink" : "enlarge",
      });
      const [left, top, width] = box;
      Object.assign(corner.style, { left: `${left + width}px`, top: `${top}px` });
      return [corner];
    });
    this.corners.replaceChildren(...corners);
  }

  private figures(): Option[] {
    const { session } = this.lab;
    const { figures } = session.lab();
    return session.presentFigures().flatMap((id) => figures.filter(({ name }) => name === id));
  }
}
