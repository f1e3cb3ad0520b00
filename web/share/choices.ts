// The dialog's form, and what it says to share.

import { element } from "../player/dom.ts";
import type { Player } from "../player/player.ts";
import type { Language } from "../shared/language.ts";
import { parseLink } from "../shared/link.ts";
import type { Shared } from "./snippets.ts";
import type { ShareStrings } from "./strings.ts";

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
    private readonly player: Player,
    say: ShareStrings,
    canEmbedLesson: boolean,
  ) {
    this.address = player.address();
    const {
      theme = "auto",
      paused,
      controls,
      frame,
      input,
    } = parseLink(new URL(this.address).hash).reserved;
    const { parameters } = player.session.lab();
    this.subject = select(say.subjects, "lab");
    this.language = select({ en: "English", ja: "日本語" }, player.language);
    this.theme = select(say.themes, theme);
    this.controls = select(
      say.controlSets,
      controls === undefined ? "all" : controls === "none" ? "none" : "some",
    );
    this.paused = checkbox(paused !== undefined);
    this.fromStart = checkbox(frame !== undefined && paused === undefined && input === undefined);
    this.offered = new Map(
      parameters.map(({ name }) => [name, checkbox(controls !== undefined && player.offers(name))]),
    );
    this.offeredList = element(
      "fieldset",
      {},
      element("legend", {}, say.offered),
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
    const subject = field(say.subject, this.subject);
    subject.hidden = !canEmbedLesson || lessonPages().size === 0;
    const controlsField = field(say.controls, this.controls);
    const switches = element(
      "div",
      { class: "switches" },
      element("label", {}, this.paused, say.paused),
      element("label", {}, this.fromStart, say.fromStart),
    );
    this.element = element(
      "div",
      { class: "share-choices" },
      subject,
      field(say.language, this.language),
      field(say.theme, this.theme),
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
    if (this.language.selectedOptions[0]?.disabled) this.language.value = this.player.language;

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
      lang: language === "en" ? undefined : language,
    };
    const link = { parameters, reserved: { ...reserved, ...changes, theme, controls } };
    if (!isLesson) return { title: this.player.session.lab().title, page, link, language };
    return {
      title: document.querySelector("h1")?.textContent ?? "",
      page: lessonPages().get(language) ?? "",
      link: { parameters, reserved: { ...link.reserved, lang: undefined } },
      lesson: document.body.dataset.lesson,
      language,
    };
  }
}
