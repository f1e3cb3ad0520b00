// The name and the student id. Nothing is done to a field's text, so an input method is left alone.

import {
  cleanId,
  cleanName,
  longestId,
  longestName,
  type Student,
} from "../../../core/work/student.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";

class Field {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  private readonly problem: HTMLElement;

  constructor(
    private readonly name: keyof Student,
    value: string,
    maxlength: number,
  ) {
    const [id, problemId] = [`hand-in-${name}`, `hand-in-${name}-problem`];
    this.input = element("input", {
      id,
      name,
      value,
      maxlength,
      required: "",
      // On a shared computer the browser would offer the names of others.
      autocomplete: "off",
      autocapitalize: name === "name" ? "words" : "off",
      spellcheck: "false",
      "aria-describedby": problemId,
    });
    this.problem = element("small", { id: problemId, role: "alert" });
    const label = element("label", { for: id }, t(`handin.fields.${name}`));
    this.element = element("div", {}, label, this.input, this.problem);
    this.input.addEventListener("input", this.mark.bind(this, false));
  }

  mark(isMissing: boolean): void {
    this.input.setAttribute("aria-invalid", String(isMissing));
    setText(this.problem, isMissing ? t(`handin.missing.${this.name}`) : "");
  }
}

export class StudentFields {
  readonly element: HTMLElement;
  private readonly fields: Record<keyof Student, Field>;

  constructor({ name, id }: Student = { name: "", id: "" }) {
    this.fields = {
      name: new Field("name", name, longestName),
      id: new Field("id", id, longestId),
    };
    const both = [this.fields.name.element, this.fields.id.element];
    this.element = element("div", { class: "student" }, ...both);
  }

  /** Undefined if either is missing, which is then pointed out. */
  read(): Student | undefined {
    const { fields } = this;
    const student = {
      name: cleanName(fields.name.input.value),
      id: cleanId(fields.id.input.value),
    };
    const keys = ["name", "id"] as const;
    const missing = keys.filter((key) => !/[\p{L}\p{N}]/u.test(student[key]));
    for (const key of keys) fields[key].mark(missing.includes(key));
    if (missing[0] === undefined) return student;
    fields[missing[0]].input.focus();
    return undefined;
  }
}
