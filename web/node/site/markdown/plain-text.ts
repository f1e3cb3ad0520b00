// A lesson's words without their markup, for the search.

import type Token from "markdown-it/lib/token.mjs";

function withoutTags(markup: string): string {
  return markup
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replace(/&#(x?\w+);/g, (_, code: string) => String.fromCodePoint(Number(`0${code}`)))
    .replaceAll("&amp;", "&");
}

/** `markup` is what the token was rendered as. */
export function plainTextOf(token: Token, markup: string): string {
  switch (token.type) {
    case "text":
    case "code_inline":
    case "image":
      return token.content;
    case "fence":
      // The names of the functions that it shows.
      return token.info.trim() === "kernel" ? ` ${token.content} ` : " ";
    case "lab_value":
      return / value="([^"]*)"/.exec(markup)?.[1] ?? withoutTags(markup);
    case "math_inline":
      return withoutTags(/<math[^]*?(?=<annotation)/.exec(markup)?.[0] ?? "");
    default:
      return token.block || token.type.endsWith("break") ? " " : "";
  }
}
