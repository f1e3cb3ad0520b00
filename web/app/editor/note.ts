// A line above the editor that says what has just happened, maybe with a way back.

import { button, element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

interface News {
  words: string;
  isWarning?: boolean;
  undo?: () => void;
  /** What the student may do about it. */
  offer?: [label: string, act: () => void];
}

export class Note {
  readonly element = element("p", { class: "code-note code-news", role: "status" });

  /** The latest last. Earlier ones stay under it for as long as they can be undone. */
  private news: News[] = [];

  /** `refocus` is for when a button of the note has gone. */
  constructor(private readonly refocus: () => void) {}

  show(news: News): void {
    this.news = [...this.news.filter(({ undo }) => undo), news];
    this.render();
  }

  warn(words: string): void {
    this.show({ words, isWarning: true });
  }

  /** Takes away what cannot be undone. */
  fade(): void {
    if (this.news.every(({ undo }) => undo)) return;
    this.news = this.news.filter(({ undo }) => undo);
    this.render();
  }

  clear(): void {
    this.news = [];
    this.render();
  }

  private render(): void {
    const latest = this.news.at(-1);
    this.element.classList.toggle("warning", latest?.isWarning ?? false);
    this.element.replaceChildren();
    if (!latest) return;
    const words = element("span", {}, latest.words);
    const undo = (): void => {
      this.news.pop();
      this.render();
      latest.undo?.();
      this.refocus();
    };
    if (latest.undo) words.append(button(t("project.undo"), undo));
    const { offer } = latest;
    const accept = (): void => {
      this.fade();
      offer?.[1]();
      this.refocus();
    };
    if (offer) words.append(button(offer[0], accept));
    const close = (): void => {
      if (latest.undo) this.clear();
      else this.fade();
      this.refocus();
    };
    const dismiss = button("×", close, { class: "dismiss", "aria-label": t("project.dismiss") });
    this.element.append(words, dismiss);
  }
}
