// The call stack, with each call's variables, and then the globals.

import type { CallVariables, ShownVariable } from "../../core/bridge/shapes.ts";
import type { Place } from "../../core/project/search.ts";
import { button, element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

export interface VariablesHost {
  goTo(place: Place): void;
  /** Places then name their files. */
  hasManyFiles(): boolean;
  wholeVariable(call: number, variable: number): string;
}

function keyOf(call: CallVariables, { name }: ShownVariable): string {
  return JSON.stringify([call.function, call.file, name]);
}

export class VariableTable {
  readonly element = element("table");

  /** The variables that the student has unfolded, by key. */
  private readonly unfolded = new Set<string>();
  private calls: CallVariables[] = [];
  private isStill = false;
  private shown = "";

  constructor(private readonly host: VariablesHost) {}

  /** Unless it `isStill`, the table changes too fast for any of it to be clicked. */
  show(calls: CallVariables[], isStill: boolean): void {
    this.calls = calls;
    this.isStill = isStill;
    const wholes = calls.map((call, callIndex) =>
      call.variables.map((variable, index) =>
        this.unfolded.has(keyOf(call, variable)) ? this.host.wholeVariable(callIndex, index) : "",
      ),
    );
    const identity = JSON.stringify([calls, isStill, wholes]);
    if (identity === this.shown) return;
    this.shown = identity;
    this.element.replaceChildren(
      ...calls.flatMap((call, index) => this.callRows(call, wholes[index] ?? [])),
    );
  }

  private callRows(call: CallVariables, wholes: string[]): HTMLElement[] {
    const { function: name, variables, file = "", line = 0 } = call;
    const hasManyFiles = this.host.hasManyFiles();
    const globals = hasManyFiles ? t("editor.inFile.globals", { file }) : t("editor.globals");
    const title = name === "" ? globals : `${name}()`;
    const heading = element("th", { colspan: 3, scope: "rowgroup" }, title);
    if (this.isStill && line > 0) {
      const words = hasManyFiles ? `${file}:${line}` : t("editor.line", { line });
      heading.append(" ", button(words, this.host.goTo.bind(this.host, { file, line })));
    } else if (variables.length === 0) {
      return [];
    }
    const rows = variables.flatMap((variable, index) =>
      this.variableRows(keyOf(call, variable), variable, wholes[index] ?? ""),
    );
    return [element("tbody", {}, element("tr", { class: "call" }, heading), ...rows)];
  }

  private variableRows(key: string, variable: ShownVariable, whole: string): HTMLElement[] {
    const { name, type, value, isFix, isCutShort } = variable;
    const label = this.isStill && isCutShort ? this.unfolder(key, name) : name;
    const short = value === "?" ? element("i", {}, t("editor.notSet")) : value;
    const row = element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", {}, whole === "" ? short : ""),
      element("td", { class: "type" }, isFix ? `${type} · ${t("editor.rawAndValue")}` : type),
    );
    if (whole === "") return [row];
    return [row, element("tr", {}, element("td", { class: "whole", colspan: 3 }, whole))];
  }

  private unfolder(key: string, name: string): HTMLElement {
    const toggle = (): void => {
      if (!this.unfolded.delete(key)) this.unfolded.add(key);
      this.show(this.calls, this.isStill);
      const buttons = [...this.element.querySelectorAll("button")];
      buttons.find((each) => each.value === key)?.focus();
    };
    return button(name, toggle, {
      value: key,
      title: t("editor.showAll", { name }),
      "aria-expanded": String(this.unfolded.has(key)),
    });
  }
}
