// One line's instructions, each with its cycles. It opens under that line.

import type { AssemblyRow, LineCost } from "../../core/bridge/shapes.ts";
import { button, element, setText } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import { count, ofWhich, shortCount } from "./numbers.ts";

function rowOf({ text, label, address, targetLine }: AssemblyRow, isApart: boolean): HTMLElement {
  const [mnemonic = "", ...operands] = text.split(" ");
  const target = targetLine ? ` ${t("profiler.toLine", { line: targetLine })}` : "";
  const title = `0x${address.toString(16).toUpperCase().padStart(8, "0")}`;
  return element(
    "tr",
    isApart ? { class: "is-apart" } : {},
    element("td", { class: "cycles" }),
    element("td", { class: "mnemonic" }, mnemonic),
    element("td", {}, operands.join(" "), element("small", {}, target)),
    element("td", { class: "label", title }, label),
  );
}

export class AssemblyBox {
  readonly element: HTMLElement;

  private readonly heading = element("strong");
  private readonly summary = element("span");
  private readonly rows = element("tbody");
  // It can scroll, so the keyboard must be able to reach it.
  private readonly list = element("div", { tabindex: 0 }, element("table", {}, this.rows));
  private shownCode = "";

  constructor(close: () => void) {
    const dismiss = button("×", close, { "aria-label": t("profiler.close") });
    const attributes = { role: "group", "aria-label": t("profiler.assembly") };
    const inner = element(
      "div",
      attributes,
      element("p", {}, element("span", {}, this.heading, " ", this.summary), dismiss),
      this.list,
    );
    this.element = element("div", { class: "assembly" }, inner);
  }

  /** This also puts a phone's keyboard away. */
  focus(): void {
    this.list.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Returns whether the instructions are others than before. `cost` is left out if there are none. */
  show(line: number, cost: LineCost | undefined, rows: readonly AssemblyRow[]): boolean {
    const set = rows[0]?.isThumb ? "Thumb" : "ARM";
    setText(this.heading, cost ? t("profiler.lineAs", { line, set }) : "");
    const words = cost && [
      t("profiler.cycles", { cycles: count(cost.cycles) }),
      ofWhich(cost),
      cost.waiting > 0 ? t("profiler.waited", { cycles: count(cost.waiting) }) : "",
    ];
    const summary = words?.filter((each) => each !== "").join(" · ");
    setText(this.summary, summary ?? t("profiler.noInstructions", { line }));

    const code = rows.map(({ address, text }) => `${address} ${text}`).join();
    const isNew = code !== this.shownCode;
    this.shownCode = code;
    if (isNew) {
      const follows = (row: AssemblyRow, before?: AssemblyRow): boolean =>
        !before || before.address + before.size === row.address;
      this.rows.replaceChildren(...rows.map((row, at) => rowOf(row, !follows(row, rows[at - 1]))));
    }
    const most = Math.max(1, ...rows.map(({ cycles }) => cycles));
    this.rows.querySelectorAll<HTMLElement>(".cycles").forEach((cell, index) => {
      const { cycles = 0, waiting = 0 } = rows[index] ?? {};
      const idle = waiting > 0 ? t("profiler.waits") : "·";
      setText(cell, cycles > waiting ? shortCount(cycles) : idle);
      cell.style.setProperty("--heat", `${cycles > waiting ? (100 * cycles) / most : 0}%`);
    });
    return isNew;
  }
}
