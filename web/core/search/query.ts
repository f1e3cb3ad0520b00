// What a search is for, from how people type one: in quotes, as a question or in the plural.

import { stemmer } from "stemmer";

export interface Query {
  /** Each must be there. A quoted or hyphenated phrase is one of them. */
  words: RegExp[];
  /** All of them side by side, if there are several. */
  together?: RegExp;
}

const longestQuery = 100;
const questionWords = new Set(
  "a an the what what's whats is are was how why when where which does do did i of in on to about mean means meaning work works".split(
    " ",
  ),
);
// After `folded`, which has made katakana into hiragana.
const questionEnding = /(とは|って|について|の意味)(何|なに|なん)?(です)?か?$/;
const quoted = /["“”「」『』]([^"“”「」『』]*)["“”「」『』]|[^\s"“”「」『』]+/g;

/** The same for either case, width and kana. It keeps the length of text that is NFKC already. */
export function folded(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Lu}/gu, (letter) => letter.toLowerCase().slice(0, letter.length))
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replaceAll("−", "-")
    .replaceAll("’", "'");
}

/** What "bounce", "bounces" and "bouncing" all begin with. */
function stemOf(word: string): string {
  // The stem of "entry" is "entri".
  const stem = stemmer(word).replace(/(?<=...)i$/, "");
  return stem.length >= 3 && word.startsWith(stem) ? stem : word;
}

function sourceOf(word: string): string {
  if (!/^[a-z]+$/.test(word)) return word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return `${stemOf(word)}[a-z]*`;
}

/** A Latin word must begin a word, or "int" would find every "point". */
function patternOf(words: string[]): RegExp {
  const start = /^[a-z]/.test(words[0] ?? "") ? "(?:\\b|_)" : "";
  return new RegExp(start + words.map(sourceOf).join("[ _-]?"), "g");
}

/** An operator such as != or ?: is kept whole. */
function withoutPunctuation(word: string): string {
  const bare = word.replace(/^['‘`(]+|(\(\))?['`).,;:?!。、]*$/g, "");
  return /[\p{L}\d]/u.test(bare) ? bare.replace(questionEnding, "") : word;
}

export function readQuery(typed: string): Query {
  const phrases = [...folded(typed.slice(0, longestQuery)).matchAll(quoted)]
    .map(([whole, inside = whole]) =>
      inside
        .split(/\s+|(?<=[a-z])-(?=[a-z])/)
        .map(withoutPunctuation)
        .filter((word) => word !== ""),
    )
    .filter((words) => words.length > 0);
  const telling = phrases.filter(
    (words) => !questionWords.has(words.join(" ")) && words.join() !== "?",
  );
  const wanted = telling.length > 0 ? telling : phrases;
  return {
    words: wanted.map(patternOf),
    together: wanted.length > 1 ? patternOf(wanted.flat()) : undefined,
  };
}
