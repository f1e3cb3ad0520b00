import type { Picture, Point } from "../../../core/machine/picture.ts";

function svgElement(tag: string, attributes: Record<string, string>, ...children: Node[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Lies over a background. It outlines what the screen shows of it, and dims the rest. */
export class ScreenOutline {
  readonly element: Element;

  private readonly hole = svgElement("path", { fill: "#000000" });
  private readonly line = svgElement("path", {
    fill: "none",
    stroke: "#ffe14d",
    "stroke-width": "2",
    "vector-effect": "non-scaling-stroke",
  });
  private readonly shade: Element;

  constructor() {
    const whole = { width: "100%", height: "100%" };
    const mask = svgElement(
      "mask",
      { id: "off-screen" },
      svgElement("rect", { ...whole, fill: "#ffffff" }),
      this.hole,
    );
    this.shade = svgElement("rect", { ...whole, mask: "url(#off-screen)" });
    this.element = svgElement("svg", { "aria-hidden": "true" }, mask, this.shade, this.line);
  }

  /** A background that is not on the screen at all is left bright, to be looked at. */
  show({ width, height }: Pick<Picture, "width" | "height">, outlines: Point[][]): void {
    const path = outlines.map((corners) => `M${corners.join("L")}Z`).join("");
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.shade.setAttribute("fill-opacity", outlines.length > 0 ? "0.5" : "0");
    for (const each of [this.hole, this.line]) each.setAttribute("d", path);
  }
}
