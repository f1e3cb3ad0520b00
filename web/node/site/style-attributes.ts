// KaTeX, tables and diagrams come with style attributes, which a Content Security Policy of 'self'
// blocks. They are moved into a style sheet.

import { Html } from "../../core/text/html.ts";

export class StyleAttributes {
  private readonly numbers = new Map<string, number>();

  /** Text cannot match, because its < is escaped. */
  takeFrom(markup: Html): Html {
    const moved = markup.text.replace(
      /(<[a-z][^<>]*?\s)style=(?:"([^"]*)"|'([^']*)')/g,
      (_, before: string, double?: string, single?: string) => {
        const style = double ?? single ?? "";
        if (!this.numbers.has(style)) this.numbers.set(style, this.numbers.size);
        return `${before}data-style="${this.numbers.get(style) ?? 0}"`;
      },
    );
    return new Html(moved);
  }

  /** The :not(#_) gives a rule the weight of an id, as near as it can come to an attribute's. */
  sheet(): string {
    const rules = [...this.numbers].map(
      ([style, number]) => `[data-style="${number}"]:not(#_){${style.replaceAll("&quot;", '"')}}`,
    );
    return rules.join("");
  }
}
