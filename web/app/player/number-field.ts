import { refusalOf } from "../../core/engine/refusal.ts";
import { isForInputMethod } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { Notice } from "./notice.ts";

export interface NumberBinding {
  /** What links, and so the engine's refusals, call it. */
  name: string;
  label: string;
  /** May throw a Refusal. */
  enter(text: string): void;
  nudge(steps: number): void;
}

const stepsOfKey = new Map([
  ["ArrowUp", 1],
  ["ArrowDown", -1],
  ["PageUp", 10],
  ["PageDown", -10],
]);

/**
 * A text input for a number. The engine reads the text, so `1/3` and `１，５` work, which
 * `type="number"` would not allow. Refused text stays in the field to be corrected.
 */
export class NumberField {
  private shownText = "";
  private isBeingTyped = false;
  private wasClicked = false;

  constructor(
    readonly input: HTMLInputElement,
    private readonly binding: NumberBinding,
    private readonly notice: Notice,
  ) {
    Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    input.setAttribute("role", "spinbutton");
    input.addEventListener("input", () => {
      this.isBeingTyped = true;
    });
    // The first click selects it all, which also holds a running value still to be typed over.
    input.addEventListener("mousedown", (event) => {
      if (document.activeElement !== input) event.preventDefault();
    });
    input.addEventListener("click", () => {
      if (this.wasClicked && document.activeElement === input) return;
      this.wasClicked = true;
      input.focus();
      input.select();
    });
    input.addEventListener("change", () => {
      this.commit();
    });
    input.addEventListener("blur", () => {
      if (!this.isRefused()) this.commit();
    });
    input.addEventListener("keydown", (event) => {
      this.handleKey(event);
    });
  }

  show(text: string, value: number): void {
    if (text === this.shownText) return;
    this.shownText = text;
    this.input.setAttribute("aria-valuenow", String(value));
    this.input.setAttribute("aria-valuetext", text);
    // A value that changes by itself must not overwrite what is being typed or selected.
    const isInUse = this.isBeingTyped || this.hasSelection();
    if (!isInUse || document.activeElement !== this.input) this.restore();
  }

  private hasSelection(): boolean {
    return this.input.selectionStart !== this.input.selectionEnd;
  }

  private isRefused(): boolean {
    return this.input.hasAttribute("aria-invalid");
  }

  private restore(): void {
    if (this.isRefused()) this.notice.show([]);
    this.input.removeAttribute("aria-invalid");
    this.input.value = this.shownText;
    this.input.style.setProperty("--characters", String(this.shownText.length));
    this.isBeingTyped = false;
  }

  private commit(): void {
    const typed = this.input.value;
    const refusal = refusalOf(() => {
      if (this.isBeingTyped) this.binding.enter(typed);
    });
    if (refusal === undefined) {
      this.wasClicked = false;
      this.restore();
    } else {
      this.input.setAttribute("aria-invalid", "true");
      const { name, label } = this.binding;
      this.notice.show([refusal.replace(`${name} `, t("player.fieldName", { label }))]);
    }
  }

  private handleKey(event: KeyboardEvent): void {
    if (isForInputMethod(event)) return;
    const steps = stepsOfKey.get(event.key);
    if (steps !== undefined) {
      event.preventDefault();
      this.binding.nudge(steps);
      this.restore();
    } else if (event.key === "Enter") {
      this.commit();
    } else if (event.key === "Escape") {
      this.restore();
    }
  }
}
