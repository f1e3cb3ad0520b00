// Asks for a file's name, above the list of files.

import { button, element, isForInputMethod, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";

export class NameForm {
  readonly element: HTMLElement;

  private readonly field = element("input", {
    "aria-label": t("project.newName"),
    placeholder: t("project.newName"),
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  private readonly problem = element("p", { role: "alert" });
  private take: (typed: string) => string | undefined = () => undefined;

  constructor(private readonly onCancel: () => void) {
    const buttons = [
      button(t("project.ok"), this.submit.bind(this)),
      button(t("project.cancel"), this.cancel.bind(this)),
    ];
    // Not a <form>, which a sandboxed frame may not submit.
    this.element = element(
      "div",
      { class: "name-form", hidden: "" },
      this.field,
      ...buttons,
      this.problem,
    );
    this.field.addEventListener("keydown", (event) => {
      if (isForInputMethod(event) || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Enter") this.submit();
      else this.cancel();
    });
  }

  /** `take` returns the reason if it refuses the name. */
  ask(start: string, take: (typed: string) => string | undefined): void {
    this.take = take;
    this.field.value = start;
    setText(this.problem, "");
    this.element.hidden = false;
    this.field.focus();
    // The name alone, without its folder or its extension.
    const from = start.lastIndexOf("/") + 1;
    const dot = start.lastIndexOf(".");
    this.field.setSelectionRange(from, dot > from ? dot : start.length);
  }

  close(): void {
    this.element.hidden = true;
  }

  private submit(): void {
    const problem = this.take(this.field.value);
    setText(this.problem, problem ?? "");
    if (problem === undefined) this.close();
  }

  private cancel(): void {
    this.close();
    this.onCancel();
  }
}
