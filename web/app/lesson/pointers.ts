// Rings the parts of the lab that have just been brought in, until the student uses one.

import type { Layout } from "../../core/bridge/shapes.ts";
import { element, part, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { place } from "../player/overlay.ts";

/** The engine places one option of a choice under an id of its own. */
function widgetOf(id: string): string {
  return id.split(":").length > 2 ? id.replace("control:", "option:") : id;
}

export class Pointers {
  private readonly layer = element("div", { class: "pointers", "aria-hidden": "true" });
  private readonly announcement = element("p", { class: "announcement", role: "status" });
  private ids: string[] = [];
  private layout: Layout | undefined;

  constructor(private readonly lab: LiveLab) {
    part(lab.root, ".lab-overlay").append(this.layer);
    lab.root.append(this.announcement);
    lab.use({
      showLayout: (layout) => {
        this.layout = layout;
        this.draw();
      },
    });
    for (const type of ["pointerdown", "keydown"]) {
      part(lab.root, ".lab-surface").addEventListener(type, ({ target }) => {
        const widget = target instanceof HTMLElement ? target.dataset.widget : undefined;
        if (/^(slider|field|option):(?!frame|rate)/.test(widget ?? "")) this.pointAt([]);
      });
    }
  }

  pointAt(ids: string[]): void {
    this.ids = ids;
    const parts = ids.flatMap((id) => this.labelOf(id) ?? []).join(", ");
    setText(this.announcement, parts === "" ? "" : t("lesson.newInLab", { parts }));
    this.draw();
  }

  private labelOf(id: string): string | undefined {
    const [kind, name, option] = id.split(":");
    const { figures, parameters } = this.lab.session.lab();
    if (kind !== "control") return figures.find((each) => `figure:${each.name}` === id)?.label;
    const parameter = parameters.find((each) => each.name === name);
    const options = parameter?.type === "choice" ? parameter.options : [];
    return (options.find((each) => each.name === option) ?? parameter)?.label;
  }

  private draw(): void {
    const rings = this.ids.flatMap((id) => {
      const box = this.layout?.widgets[widgetOf(id)];
      if (!box) return [];
      const ring = element("div", { "data-points-at": id });
      place(ring, box);
      return [ring];
    });
    rings[0]?.append(element("span", {}, t("lesson.new")));
    this.layer.replaceChildren(...rings);
  }
}
