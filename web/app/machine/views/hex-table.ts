// Rows of memory in hexadecimal, with their text and the names of the variables that begin there.

import type { MemoryObject } from "../../../core/bridge/shapes.ts";
import { hexDigits, numberAt, objectAt } from "../../../core/machine/memory-map.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { listenToArrows } from "./arrow-keys.ts";

export const rowBytes = 8;
export const pageRows = 12;
export const pageBytes = rowBytes * pageRows;

export interface HexPage {
  start: number;
  bytes: Uint8Array;
  /** Those that lie on this page. */
  objects: MemoryObject[];
  /** The bytes in a cell. */
  unit: number;
  chosen: number;
}

function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) =>
    byte >= 32 && byte < 127 ? String.fromCharCode(byte) : "·",
  ).join("");
}

export class HexTable {
  readonly element: HTMLElement;

  private readonly body = element("tbody");
  private page: HexPage | undefined;
  /** The page as it was before it last changed. */
  private earlier: Uint8Array | undefined;

  constructor(private readonly onChoose: (address: number) => void) {
    const attributes = {
      class: "machine-hex",
      role: "application",
      "aria-label": t("machine.pickerLabel", { label: t("code.figures.memory") }),
      "data-chooser": "",
      tabindex: 0,
    };
    this.element = element("div", attributes, element("table", {}, this.body));
    listenToArrows(this.element, pageRows, ([right, down]) => {
      if (this.page) onChoose(this.page.chosen + right * this.page.unit + down * rowBytes);
    });
  }

  show(page: HexPage): void {
    const before = this.page;
    if (page.unit !== before?.unit) this.build(page.unit);
    if (page.start !== before?.start) this.earlier = undefined;
    else if (page.bytes.some((byte, at) => byte !== before.bytes[at])) this.earlier = before.bytes;
    this.page = page;
    [...this.body.rows].forEach((row, index) => {
      this.showRow(row, page, index * rowBytes);
    });
  }

  private build(unit: number): void {
    const cellAt = (offset: number): HTMLElement => {
      const cell = element("td");
      cell.addEventListener("click", () => {
        this.onChoose((this.page?.start ?? 0) + offset);
      });
      return cell;
    };
    const rowAt = (offset: number): HTMLElement =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }),
        ...Array.from({ length: rowBytes / unit }, (_, column) => cellAt(offset + column * unit)),
        element("td", { class: "text" }),
        element("td", { class: "names" }),
      );
    this.body.replaceChildren(
      ...Array.from({ length: pageRows }, (_, row) => rowAt(row * rowBytes)),
    );
  }

  private showRow(row: HTMLTableRowElement, page: HexPage, offset: number): void {
    const { start, bytes, objects, unit, chosen } = page;
    const [heading, ...cells] = row.cells;
    const [text, names] = cells.splice(-2);
    if (!heading || !text || !names) return;
    const first = start + offset;
    setText(heading, hexDigits(first, 8));
    setText(text, textOf(bytes.subarray(offset, offset + rowBytes)));
    // The top row also names one that began above it.
    const named = objects.filter(
      ({ address }) => address < first + rowBytes && (address >= first || offset === 0),
    );
    setText(names, named.map(({ name }) => name).join(", "));

    const chosenObject = objectAt(objects, chosen);
    cells.forEach((cell, column) => {
      const at = offset + column * unit;
      const value = numberAt(bytes, at, unit);
      const object = objectAt(objects, start + at);
      setText(cell, hexDigits(value, 2 * unit));
      cell.classList.toggle("zero", value === 0);
      cell.classList.toggle("changed", value !== numberAt(this.earlier ?? bytes, at, unit));
      cell.classList.toggle("in-object", object !== undefined);
      cell.classList.toggle("begins", object?.address === start + at);
      cell.classList.toggle("in-chosen", object !== undefined && object === chosenObject);
      cell.classList.toggle("chosen", chosen >= start + at && chosen < start + at + unit);
    });
  }
}
