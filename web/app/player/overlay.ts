import type { Box, LabDescription, Layout, Status } from "../../core/bridge/shapes.ts";
import type { Session } from "../../core/engine/session.ts";
import { element } from "../common/dom.ts";
import type { ActionTwins } from "./actions.ts";
import type { Notice } from "./notice.ts";
import { choiceTwin, numberTwin, transportTwins, type Twin } from "./twins.ts";

export function place(widget: HTMLElement, box: Box | undefined): void {
  widget.hidden = !box;
  if (!box) return;
  const [left, top, width, height] = box.map((length) => `${length}px`);
  Object.assign(widget.style, { left, top, width, height });
}

/** Keeps the HTML over the canvas in step with what ImGui drew. */
export class Overlay {
  private readonly transport: Twin[];
  private controls: Twin[] = [];
  // Handles and slider tracks. They are empty, and only set the cursor and which swipes scroll.
  private readonly areas = element("div");
  private readonly controlLayer = element("div");
  private layout: Layout | undefined;

  constructor(
    private readonly layer: HTMLElement,
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly actions: ActionTwins,
  ) {
    this.transport = transportTwins(session, notice);
    layer.append(
      this.areas,
      ...this.transport.map((twin) => twin.element),
      this.controlLayer,
      actions.layer,
    );
  }

  showLab(lab: LabDescription): void {
    this.controls = lab.parameters.flatMap((parameter) => {
      if (parameter.type === "text") return [];
      return parameter.type === "choice"
        ? choiceTwin(this.session, parameter)
        : numberTwin(this.session, this.notice, parameter);
    });
    this.controlLayer.replaceChildren(...this.controls.map((twin) => twin.element));
    if (this.layout) this.showLayout(this.layout);
  }

  showStatus(status: Status): void {
    for (const twin of [...this.transport, ...this.controls]) twin.show?.(status);
  }

  showLayout(layout: Layout): void {
    this.layout = layout;
    this.layer.style.scale = String(layout.zoom);
    this.actions.show(layout.actions);
    const unplaced = new Set(Object.keys(layout.widgets));
    for (const widget of this.layer.querySelectorAll<HTMLElement>("[data-widget]")) {
      const id = widget.dataset.widget ?? "";
      place(widget, layout.widgets[id]);
      unplaced.delete(id);
    }
    for (const id of unplaced) {
      const isArea = !/^(field|option):/.test(id);
      if (isArea)
        place(this.areas.appendChild(element("div", { "data-widget": id })), layout.widgets[id]);
    }
    for (const group of this.layer.querySelectorAll<HTMLElement>("[role=radiogroup]")) {
      group.hidden = !group.querySelector("input:not([hidden])");
    }
  }
}
