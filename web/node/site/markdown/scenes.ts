// A line {{show controls=dx,dy&figures=none}} says what the lab shows from there on.

import type MarkdownIt from "markdown-it";
import { parseLink } from "../../../core/links/link.ts";
import { partKinds } from "../../../core/links/parts.ts";
import { html } from "../../../core/text/html.ts";
import type { LessonContext } from "./context.ts";
import { addOwnLineRule } from "./own-line.ts";

const keys: readonly string[] = ["lab", ...partKinds];

function render(context: LessonContext, state: string): string {
  const { reserved, parameters } = parseLink(state);
  const other = [...Object.keys(reserved), ...parameters.map(([key]) => key)].find(
    (key) => !keys.includes(key),
  );
  if (other !== undefined) {
    context.fail(
      state,
      `{{show …}} takes ${keys.join(", ")}, and not “${other}”. Scrolling sets no values: use a “Show me” button for that.`,
    );
  }
  const { scene } = context;
  const lab = reserved.lab ?? scene?.lab;
  context.scene ??= { lab: "" };
  context.scene = context.offer(lab === undefined ? state : `lab=${lab}&${state}`).scene;
  return html`<div class="scene" data-scene="${JSON.stringify(context.scene)}"></div>`.text;
}

export function scenes(markdown: MarkdownIt): void {
  addOwnLineRule(markdown, "scene", /^\{\{\s*show\s+(\S.*?)\s*\}\}$/);

  markdown.renderer.rules.scene = (tokens, index, _options, context: LessonContext) => {
    const markup = render(context, tokens[index]?.content ?? "");
    if (index === 0) context.opening = context.scene;
    return markup;
  };
}
