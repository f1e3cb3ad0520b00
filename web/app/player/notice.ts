import { element } from "../common/dom.ts";
import { t } from "../common/locale.ts";

const mostLines = 6;

/** The lab's `role="alert"` area. */
export class Notice {
  private lines: readonly (string | Node)[] = [];
  private standing = "";

  constructor(private readonly area: HTMLElement) {}

  /** Replaces what was shown. With no lines, the notice goes away. */
  show(lines: readonly (string | Node)[]): void {
    this.lines = lines;
    this.render(this.standing === "" ? lines : [...lines, this.standing]);
  }

  showError(error: unknown): void {
    this.show([error instanceof Error ? error.message : String(error)]);
  }

  /** A line that stays beside the others, until it is replaced by an empty one. */
  keepShowing(line: string): void {
    if (line === this.standing) return;
    this.standing = line;
    this.show(this.lines);
  }

  private render(lines: readonly (string | Node)[]): void {
    if (lines.length === 0) {
      this.area.replaceChildren();
      return;
    }
    const shown = lines.slice(0, mostLines);
    if (lines.length > mostLines)
      shown.push(t("player.moreProblems", { count: lines.length - mostLines }));

    const dismiss = element("button", { type: "button", "aria-label": t("player.dismiss") }, "×");
    dismiss.addEventListener("click", () => {
      this.lines = [];
      this.render([]);
    });
    const paragraphs = shown.map((line) => element("p", {}, line));
    this.area.replaceChildren(element("div", {}, ...paragraphs), dismiss);
  }
}
