// A failing case's picture beside the one that is wanted, magnified, with the wrong pixels marked.

import type { Verdict } from "../../core/bridge/shapes.ts";
import {
  type ComparedPixel,
  pixelDifference,
  pixelFaults,
} from "../../core/grading/pixel-difference.ts";
import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

function cellOf(pixel: ComparedPixel, side: "drawn" | "wanted"): HTMLElement {
  const cell = element("i", { title: `(${pixel.x}, ${pixel.y})` });
  const color = pixel[side];
  if (color !== undefined) {
    const parts = [0, 5, 10].map((shift) => Math.round((((color >> shift) & 31) * 255) / 31));
    cell.style.background = `rgb(${parts.join(" ")})`;
  }
  if (side === "drawn" && pixel.fault) cell.dataset.fault = pixel.fault;
  return cell;
}

function pictureOf(rows: ComparedPixel[][], side: "drawn" | "wanted"): HTMLElement {
  const title = t(`tasks.pictures.${side}`);
  const cells = rows.flat().map((pixel) => cellOf(pixel, side));
  const grid = element("div", { class: "pixels", role: "img", "aria-label": title }, ...cells);
  grid.style.setProperty("--columns", String(rows[0]?.length));
  return element("div", {}, element("b", { "aria-hidden": "true" }, title), grid);
}

export class PixelComparison {
  readonly element = element("figure", { class: "pixel-comparison", hidden: "" });
  private shown = "";

  show(verdict: Verdict | null | undefined): void {
    const { drawnPixels = "", wantedPixels = "" } = verdict ?? {};
    const identity = `${drawnPixels}/${wantedPixels}`;
    if (identity === this.shown) return;
    this.shown = identity;
    const { rows = [], counts } = pixelDifference(drawnPixels, wantedPixels) ?? {};
    const [first, last] = [rows[0]?.[0], rows.at(-1)?.at(-1)];
    this.element.hidden = !first;
    if (!first || !last || !counts) return;
    const legend = pixelFaults
      .filter((fault) => counts[fault] > 0)
      .map((fault) => {
        const words = t(`tasks.pixelFaults.${fault}`, { count: counts[fault] });
        return element("span", {}, element("i", { "data-fault": fault }), words);
      });
    const area = { x: first.x, y: first.y, right: last.x, bottom: last.y };
    this.element.replaceChildren(
      pictureOf(rows, "drawn"),
      pictureOf(rows, "wanted"),
      element("figcaption", {}, ...legend, t("tasks.pixelArea", area)),
    );
  }
}
