// {{dx}} and {{angle with aim=angle}}: a parameter that the reader can drag.
// {{=speed}}: a readout that follows the lab.
// {{=x at dx=1/3&frame=600}}: a figure that the engine computes when the site is built.
// {{=x:2 at …}}: the same, rounded to two decimals.
// {{lesson subpixel/lines}}: another lesson, by its number in this course.

import type MarkdownIt from "markdown-it";
import type { Readout } from "../../../core/bridge/shapes.ts";
import { formatReadout } from "../../../core/text/format-readout.ts";
import { type Html, html } from "../../../core/text/html.ts";
import type { LessonContext } from "./context.ts";
import { lessonReference } from "./links.ts";

function names(declarations: readonly { name: string }[]): string {
  return declarations.map(({ name }) => name).join(", ");
}

function scrubber(context: LessonContext, name: string, companions: string): Html {
  context.visit(companions);
  const lab = context.session.lab();
  const numbers = lab.parameters.filter((parameter) => "min" in parameter);
  const parameter =
    numbers.find((candidate) => candidate.name === name) ??
    context.fail(
      `{{${name}`,
      `${lab.name} has no number parameter “${name}”. It has: ${names(numbers)}.`,
    );
  const text = context.session.status().texts[name] ?? "";
  const { t } = context;

  // prettier-ignore
  return html`<input class="scrubber" value="${text}" readonly style="--characters:${text.length}" aria-label="${t("site.inText", { label: parameter.label })}" title="${t("site.scrubHint")}" aria-valuemin="${parameter.min}" aria-valuemax="${parameter.max}" role="spinbutton" data-lab="${lab.name}" data-parameter="${name}" data-label="${parameter.label}" data-with="${companions}">`;
}

/** `written` is how the lesson names it, by which a mistake's line is found. */
export function readoutCalled(context: LessonContext, name: string, written: string): Readout {
  const lab = context.session.lab();
  return (
    lab.readouts.find((candidate) => candidate.name === name) ??
    context.fail(written, `${lab.name} has no readout “${name}”. It has: ${names(lab.readouts)}.`)
  );
}

function currentText(context: LessonContext, readout: Readout): string {
  return formatReadout(readout, context.session.readouts()[readout.name], context.t);
}

/** It starts with its value in the state that was visited last. */
export function liveReadout(context: LessonContext, readout: Readout): Html {
  return html`<span
    class="live"
    data-lab="${context.session.lab().name}"
    data-readout="${readout.name}"
    data-decimals="${readout.decimals}"
    >${currentText(context, readout)}</span
  >`;
}

function figure(context: LessonContext, name: string, decimals?: string, state?: string): Html {
  context.visit(state ?? "");
  const readout = readoutCalled(context, name, `{{=${name}`);
  const format = { ...readout, decimals: Number(decimals ?? readout.decimals) };
  if (state === undefined) return liveReadout(context, format);
  return html`${currentText(context, format).replaceAll("-", "−")}`;
}

function render(context: LessonContext, content: string): Html {
  const [, parameter, companions = ""] = /^(\w+)(?: with (\S+))?$/.exec(content) ?? [];
  if (parameter !== undefined) return scrubber(context, parameter, companions);

  const [, readout, decimals, state] = /^=(\w+)(?::(\d{1,2}))?(?: at (\S+))?$/.exec(content) ?? [];
  if (readout !== undefined) return figure(context, readout, decimals, state);

  if (/^(show|task|download) /.test(content)) {
    context.fail(content, `{{${content}}} needs a line of its own, with an empty line before it.`);
  }

  const [, lesson] = /^lesson (.+)$/.exec(content) ?? [];
  if (lesson !== undefined) return lessonReference(context, lesson);

  return context.fail(
    content,
    `{{${content}}} is none of {{name}}, {{name with STATE}}, {{=readout}}, {{=readout at STATE}} and {{lesson NAME}}.`,
  );
}

export function labValues(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("emphasis", "lab_value", (state, isDryRun) => {
    const end = state.src.startsWith("{{", state.pos) ? state.src.indexOf("}}", state.pos) : -1;
    if (end < 0) return false;
    if (!isDryRun)
      state.push("lab_value", "", 0).content = state.src
        .slice(state.pos + 2, end)
        .trim()
        .replace(/^(\S+)\s+(?:(with|at)\s+)?/, (_, name: string, word?: string) =>
          word === undefined ? `${name} ` : `${name} ${word} `,
        );
    state.pos = end + 2;
    return true;
  });
  markdown.renderer.rules.lab_value = (tokens, index, _options, context: LessonContext) =>
    render(context, tokens[index]?.content ?? "").text;
}
