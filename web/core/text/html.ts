/** Markup that is safe to put in a page as it is. */
export class Html {
  constructor(readonly text: string) {}
}

type Content = Html | string | number | undefined | readonly Content[];

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}

function markupOf(content: Content): string {
  if (content === undefined) return "";
  if (content instanceof Html) return content.text;
  if (typeof content === "object") return content.map(markupOf).join("");
  return escapeHtml(String(content));
}

/** A template whose values are escaped unless they are Html already. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((text, index) => text + markupOf(values[index])).join(""));
}
