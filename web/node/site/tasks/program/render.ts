// What a program task adds to its box: the ways to open the project, its checks, and its answer.

import { diffLines } from "diff";
import type { KeyStretch, ProgramCheck, Trial } from "../../../../core/grading/program/check.ts";
import { isC } from "../../../../core/project/file-kinds.ts";
import { html, type Html } from "../../../../core/text/html.ts";
import type { Translate } from "../../../../core/text/messages.ts";
import { listing } from "../../markdown/code.ts";
import type { LessonContext } from "../../markdown/context.ts";
import { renderMarkdown } from "../../markdown/render.ts";
import { namesOfKeys } from "./key-script.ts";

const mostStretchesShown = 8;
// Longer files are pictures and tables, which nobody reads.
const longestListing = 20_000;

function joined(stretches: readonly KeyStretch[]): KeyStretch[] {
  const all: KeyStretch[] = [];
  for (const [keys, count] of stretches) {
    const earlier = all.at(-1)?.[0] === keys ? (all.pop()?.[1] ?? 0) : 0;
    all.push([keys, earlier + count]);
  }
  return all;
}

function nameInWords(name: string, t: Translate): string {
  const isDirection = name === "Up" || name === "Down" || name === "Left" || name === "Right";
  return isDirection ? t(`program.directions.${name}`) : name;
}

function keysInWords(stretches: readonly KeyStretch[], t: Translate): string {
  // The failure names its frame, and "wait" alone would read as an order.
  if (stretches.every(([keys]) => keys === 0)) return "";
  const words = stretches.flatMap(([keys, count], index) => {
    const names = namesOfKeys(keys)
      .map((name) => nameInWords(name, t))
      .join(" + ");
    const [before, after] = [stretches[index - 1], stretches[index + 1]];
    if (keys === 0) {
      // A press lets go for one frame.
      const waited = before?.[1] === 1 ? count - 1 : count;
      return waited > 0 ? t("program.wait", { count: waited }) : [];
    }
    const isPress = count === 1 && after?.[0] === 0;
    return isPress ? t("program.press", { names }) : t("program.hold", { names, count });
  });
  const more = words.length > mostStretchesShown ? ["…"] : [];
  return [...words.slice(0, mostStretchesShown), ...more].join(" → ");
}

function checkRow({ title, keys }: Trial, context: LessonContext): Html {
  const { t } = context;
  return html`<li>
    <span class="check-mark" role="img" aria-label="${t("program.marks.unchecked")}"></span>
    <div class="check-title">${renderMarkdown(title, context, context.line)}</div>
    <div class="check-detail" hidden>
      <div class="check-failure"></div>
      <p class="check-keys">${keysInWords(joined(keys), t)}</p>
      <button type="button" class="show-me replay">${t("program.replay")}</button>
    </div>
  </li>`;
}

/** Counted from 0. In a new file, nothing stands out. */
function changedLines(before: unknown, after: string): Set<number> {
  const changed = new Set<number>();
  let line = 0;
  for (const { added, removed, count } of typeof before === "string"
    ? diffLines(before, after)
    : []) {
    if (removed) continue;
    for (const end = line + count; line < end; line++) if (added) changed.add(line);
  }
  return changed;
}

function answerOf({ starter, answer }: ProgramCheck, t: Translate): Html | undefined {
  if (!answer) return undefined;
  const files = Object.entries(answer).map(([path, content]) => {
    const isListed = typeof content === "string" && content.length <= longestListing;
    const marked = isListed ? changedLines(starter[path], content) : new Set<number>();
    return html`<figure class="kernel">
      <figcaption>${marked.size > 0 ? t("program.changedFile", { path }) : path}</figcaption>
      ${isListed ? listing(content.trimEnd(), isC(path), marked) : undefined}
    </figure>`;
  });
  return html`${files}
    <button type="button" class="show-me show-answer">${t("site.showSolution")}</button>`;
}

export function programParts(
  check: ProgramCheck,
  context: LessonContext,
): { setUp: Html; answer?: Html } {
  const { t } = context;
  const trials = check.trials.filter(({ isPrivate }) => !isPrivate);
  return {
    setUp: html`<p class="setting-up">
        <button type="button" class="show-me carry-on" hidden>${t("program.carryOn")}</button>
        <button type="button" class="show-me open-editor">${t("program.open")}</button>
      </p>
      <ul class="program-checks" aria-label="${t("program.checks")}">
        ${trials.map((trial) => checkRow(trial, context))}
      </ul>`,
    answer: answerOf(check, t),
  };
}
