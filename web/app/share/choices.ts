// The dialog's form, and what it says to share.

import { parseLink } from "../../core/links/link.ts";
import { type Language, sourceLanguage } from "../../core/text/language.ts";
import { element } from "../common/dom.ts";
import { pageLanguage, t } from "../common/locale.ts";
import { addressOf } from "../player/address.ts";
import type { LiveLab } from "../player/live-lab.ts";
import type { Shared } from "./snippets.ts";

function select(options: Record<string, string>, value: string): HTMLSelectElement {
  const made = element(
    "select",
    {},
    ...Object.entries(options).map(([name, label]) => element("option", { value: name }, label)),
  );
  made.value = value;
  return made;
}

function checkbox(isChecked: boolean): HTMLInputElement {
  return element("input", isChecked ? { type: "checkbox", checked: "" } : { type: "checkbox" });
}

/** By language. Empty unless this page is a lesson. */
function lessonPages(): Map<string, string> {
  const links = document.querySelectorAll<HTMLAnchorElement>(".lesson .languages a");
  return new Map([...links].map(({ hreflang, href }) => [hreflang, href.replace(/#.*/, "")]));
}

export class Choices {
  readonly element: HTMLElement;

  private readonly address: string;
  private readonly subject: HTMLSelectElement;
  private readonly language: HTMLSelectElement;
  private readonly theme: HTMLSelectElement;
  private readonly controls: HTMLSelectElement;
  private readonly paused: HTMLInputElement;
  private readonly fromStart: HTMLInputElement;
  private readonly offered: Map<string, HTMLInputElement>;
  private readonly offeredList: HTMLElement;

  constructor(
    private readonly lab: LiveLab,
    canEmbedLesson: boolean,
  ) {
    this.address = addressOf(lab.link());
    const {
      theme = "auto",
      paused,
      controls,
      frame,
      input,
    } = parseLink(new URL(this.address).hash).reserved;
    const { parameters } = lab.session.lab();
    this.subject = select(
      { lab: t("share.subjects.lab"), lesson: t("share.subjects.lesson") },
      "lab",
    );
    this.language = select(LANGUAGE_NAMES, pageLanguage());
    this.theme = select(
      {
        auto: t("share.themes.auto"),
        light: t("share.themes.light"),
        dark: t("share.themes.dark"),
      },
      theme,
    );
    this.controls = select(
      {
        all: t("share.controlSets.all"),
        some: t("share.controlSets.some"),
        none: t("share.controlSets.none"),
      },
      controls === undefined ? "all" : controls === "none" ? "none" : "some",
    );
    this.paused = checkbox(paused !== undefined);
    this.fromStart = checkbox(frame !== undefined && paused === undefined && input === undefined);
    this.offered = new Map(
      parameters.map(({ name }) => [name, checkbox(controls !== undefined && lab.offers(name))]),
    );
    this.offeredList = element(
      "fieldset",
      {},
      element("legend", {}, t("share.offered")),
      ...parameters.map(({ name, label }) =>
        element(
          "label",
          {},
          this.offered.get(name) ?? "",
          label,
          label === name ? "" : element("code", {}, name),
        ),
      ),
    );

    const field = (label: string, control: HTMLElement): HTMLElement =>
      element("label", {}, element("span", {}, label), control);
    const subject = field(t("share.subject"), this.subject);
    subject.hidden = !canEmbedLesson || lessonPages().size === 0;
    const controlsField = field(t("share.controls"), this.controls);
    const switches = element(
      "div",
      { class: "switches" },
      element("label", {}, this.paused, t("share.paused")),
      element("label", {}, this.fromStart, t("share.fromStart")),
    );
    this.element = element(
      "div",
      { class: "share-choices" },
      subject,
      field(t("share.language"), this.language),
      field(t("share.theme"), this.theme),
      controlsField,
      switches,
      this.offeredList,
    );
  }

  /** Also shows and hides the fields to match. */
  read(): Shared {
    const isLesson = this.subject.value === "lesson";
    this.offeredList.hidden = this.controls.value !== "some";
    for (const option of this.language.options)
      option.disabled = isLesson && !lessonPages().has(option.value);
    if (this.language.selectedOptions[0]?.disabled) this.language.value = pageLanguage();

    const language = this.language.value as Language;
    const theme = this.theme.value === "auto" ? undefined : this.theme.value;
    const [page = "", fragment = ""] = this.address.split("#");
    const { reserved, parameters } = parseLink(fragment);
    const chosen = [...this.offered].filter(([, box]) => box.checked).map(([name]) => name);
    const controls = { all: undefined, none: "none", some: chosen.join(",") || "none" }[
      this.controls.value
    ];
    const changes = {
      frame: this.fromStart.checked ? undefined : reserved.frame,
      paused: this.paused.checked ? "1" : undefined,
      lang: language === sourceLanguage ? undefined : language,
    };
    const link = { parameters, reserved: { ...reserved, ...changes, theme, controls } };
    if (!isLesson) return { title: this.lab.session.lab().title, page, link, language };
    return {
      title: document.querySelector("h1")?.textContent ?? "",
      page: lessonPages().get(language) ?? "",
      link: { parameters, reserved: { ...link.reserved, lang: undefined } },
      lesson: document.body.dataset.lesson,
      language,
    };
  }
}
