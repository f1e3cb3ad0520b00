// A line above the editor that says what has just happened, maybe with a way back.

import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

interface News {
  words: string;
  isWarning?: boolean;
  undo?: () => void;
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
    if (latest.undo) {
      const undo = element("button", { type: "button" }, t("project.undo"));
      undo.addEventListener("click", () => {
        this.news.pop();
        this.render();
        latest.undo?.();
        this.refocus();
      });
      words.append(undo);
    }
    const attributes = { type: "button", class: "dismiss", "aria-label": t("project.dismiss") };
    const dismiss = element("button", attributes, "×");
    dismiss.addEventListener("click", () => {
      if (latest.undo) this.clear();
      else this.fade();
      this.refocus();
    });
    this.element.append(words, dismiss);
  }
}
