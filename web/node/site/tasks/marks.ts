// The places that a goal marks on the screen, as a picture with the screen's own coordinates.

import { html, type Html } from "../../../core/text/html.ts";
import type { Language } from "../../../core/text/language.ts";
import type { GoalTask } from "./read.ts";

type Mark = GoalTask["marks"][number];

function markOf({ x, y, radius, width, height, label }: Mark, language: Language): Html {
  const [across, down] = [(width ?? 2 * radius) / 2, (height ?? 2 * radius) / 2];
  const shape =
    width === undefined
      ? html`<circle cx="${x}" cy="${y}" r="${radius}" />`
      : html`<rect x="${x - across}" y="${y - down}" width="${2 * across}" height="${2 * down}" />`;
  // Its words go toward the middle of the screen, where there is room for them.
  const anchor = x < 50 ? "start" : x > 190 ? "end" : "middle";
  const left = { start: x - across, middle: x, end: x + across }[anchor];
  const baseline = y - down < 14 ? y + down + 10 : y - down - 4;
  const words =
    label &&
    html`<text x="${left}" y="${baseline}" text-anchor="${anchor}">${label[language]}</text>`;
  return html`${shape}${words}`;
}

export function marksOf({ marks }: GoalTask, language: Language): Html | undefined {
  if (marks.length === 0) return undefined;
  return html`<template class="marks">
    <svg class="goal-marks" viewBox="0 0 240 160" aria-hidden="true">
      ${marks.map((mark) => markOf(mark, language))}
    </svg>
  </template>`;
}
