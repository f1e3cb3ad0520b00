// Looks for every word of a query as a piece of text, which suits Japanese as well as English.

import { folded, type Query, readQuery } from "./query.ts";

export interface Passage {
  /** From the site's root. */
  page: string;
  id: string;
  title: string;
  /** The lesson, or the glossary. */
  place: string;
  text: string;
  /** Searched, and not shown. */
  otherNames?: string;
  isTerm: boolean;
}

export interface Match {
  passage: Passage;
  /** Plain and matching pieces in turn, beginning with a plain one. */
  excerpt: string[];
}

const mostMatches = 20;
const charactersBefore = 40;
const excerptLength = 150;

function excerptOf(original: string, patterns: RegExp[]): string[] {
  const text = original.normalize("NFKC");
  const anyWord = new RegExp(patterns.map(({ source }) => source).join("|"), "g");
  const hits = [...folded(text).matchAll(anyWord)];
  const first = hits[0]?.index ?? 0;
  const start = first < 2 * charactersBefore ? 0 : first - charactersBefore;
  const end = start + excerptLength;

  const cuts = hits
    .filter((hit) => hit.index + hit[0].length <= end)
    .flatMap((hit) => [hit.index, hit.index + hit[0].length]);
  const pieces = [start, ...cuts].map((from, index) => text.slice(from, cuts[index] ?? end));
  return pieces.map((piece, index) => {
    const opening = index === 0 && start > 0 ? "…" : "";
    const closing = index === pieces.length - 1 && end < text.length ? "…" : "";
    return opening + piece + closing;
  });
}

/** A term that was asked for comes first, then a heading: the more of it matches, the better. */
function scoreFor({ title, text, otherNames = "", isTerm }: Passage, pattern: RegExp): number {
  const inText = Math.min(folded(text).match(pattern)?.length ?? 0, 9);
  const inTitle = folded(title).match(pattern)?.[0].length ?? 0;
  if (inTitle === 0) return folded(otherNames).match(pattern) ? inText + 15 : inText;
  const share = inTitle / title.length;
  return inText + (isTerm ? 20 + 100 * share : 10 + 10 * share);
}

/** 0 unless it has every word, or all of them as one. Words that stand together count again. */
function scoreOf(passage: Passage, { words, together }: Query): number {
  const scores = words.map((pattern) => scoreFor(passage, pattern));
  const apart = scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0);
  return apart + (together ? 2 * scoreFor(passage, together) : 0);
}

export function find(passages: readonly Passage[], typed: string): Match[] {
  const query = readQuery(typed);
  const patterns = query.together ? [query.together, ...query.words] : query.words;
  return passages
    .map((passage) => ({ passage, score: scoreOf(passage, query) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, mostMatches)
    .map(({ passage }) => ({ passage, excerpt: excerptOf(passage.text, patterns) }));
}
