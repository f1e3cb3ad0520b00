// Each line's cycles, for the margin of the editor.

import type { CodePlace, LineCost } from "../../core/bridge/shapes.ts";
import { element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { count, shortCount } from "./numbers.ts";

export class Heat {
  /** By file, and then by line. */
  private cells = new Map<string, Map<number, HTMLElement>>();
  private shownLines = "";

  constructor(private readonly choose: (place: CodePlace) => void) {}

  cellsOf(file: string): ReadonlyMap<number, HTMLElement> {
    return this.cells.get(file) ?? new Map();
  }

  /** Returns whether other lines have cells than before. */
  show(lines: readonly LineCost[], chosen: CodePlace | undefined): boolean {
    const most = lines.reduce((max, { cycles }) => Math.max(max, cycles), 1);
    const cells = new Map<string, Map<number, HTMLElement>>();
    for (const cost of lines) {
      const { file, line } = cost;
      const cell = this.cells.get(file)?.get(line) ?? this.newCell({ file, line });
      cells.set(file, (cells.get(file) ?? new Map<number, HTMLElement>()).set(line, cell));
      cell.classList.toggle("is-chosen", file === chosen?.file && line === chosen.line);
      fill(cell, cost, most);
    }
    this.cells = cells;
    const before = this.shownLines;
    this.shownLines = lines.map(({ file, line }) => `${file}:${line}`).join();
    return this.shownLines !== before;
  }

  private newCell(place: CodePlace): HTMLElement {
    const cell = element("div", { class: "heat" });
    cell.addEventListener("click", this.choose.bind(undefined, place));
    return cell;
  }
}

function fill(cell: HTMLElement, { cycles, waiting }: LineCost, most: number): void {
  const waits = waiting > cycles;
  const idle = waits ? t("profiler.waits") : "·";
  setText(cell, waits || cycles === 0 ? idle : shortCount(cycles));
  const heat = `${waits ? 0 : Math.round((100 * cycles) / most)}%`;
  if (cell.style.getPropertyValue("--heat") !== heat) cell.style.setProperty("--heat", heat);
  cell.classList.toggle("waits", waits);
  const title = t("profiler.cellTip", { cycles: count(cycles) });
  if (cell.title !== title) cell.title = title;
}
