// Finding text in all of a project's files.

import type { Files } from "./files.ts";
import { inListOrder } from "./paths.ts";

/** Lines and columns count from 1, in characters. */
export interface Place {
  file: string;
  line: number;
  column?: number;
  length?: number;
}

export interface Match extends Required<Place> {
  /** The line, cut down to the part around the match. */
  excerpt: [before: string, match: string, after: string];
}

export interface Query {
  text: string;
  matchesCase: boolean;
  isWholeWord: boolean;
}

export const mostMatches = 300;
const lettersBefore = 12;

export function lengthOf(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

function patternOf({ text, matchesCase, isWholeWord }: Query): RegExp {
  const plain = text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const before = isWholeWord && /^\w/.test(text) ? "\\b" : "";
  const after = isWholeWord && /\w$/.test(text) ? "\\b" : "";
  return new RegExp(before + plain + after, matchesCase ? "g" : "gi");
}

function* matchesIn(file: string, text: string, pattern: RegExp): Generator<Match> {
  if (text.search(pattern) < 0) return;
  for (const [number, line] of text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .entries()) {
    let [column, counted] = [1, 0];
    for (const { 0: match, index } of line.matchAll(pattern)) {
      column += lengthOf(line.slice(counted, index));
      counted = index;
      const near = line.slice(Math.max(index - 40, 0), index).trimStart();
      const before = near.length > lettersBefore ? `…${near.slice(1 - lettersBefore)}` : near;
      const after = line.slice(index + match.length, index + match.length + 80);
      const excerpt: Match["excerpt"] = [before, match, after];
      yield { file, line: number + 1, column, length: lengthOf(match), excerpt };
    }
  }
}

/** The file `first` and then the others. At most one more than `mostMatches`. */
export function search(files: Files, query: Query, first = ""): Match[] {
  const matches: Match[] = [];
  if (query.text === "") return matches;
  const pattern = patternOf(query);
  for (const path of new Set([first, ...inListOrder(files.keys())])) {
    const content = files.get(path);
    if (typeof content !== "string") continue;
    for (const match of matchesIn(path, content, pattern)) {
      if (matches.push(match) > mostMatches) return matches;
    }
  }
  return matches;
}
