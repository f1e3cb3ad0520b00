// A lab report: one HTML file with the lesson's tasks, the student's answers and code, and a
// picture of the lab for each. It needs nothing else to be read or printed.

import type { Player } from "../player/player.ts";
import { part } from "../player/dom.ts";
import { saveFile } from "../player/files.ts";
import { settledLink } from "../shared/apply-link.ts";
import { html, Html } from "../shared/html.ts";
import { type Link, mergeLinks, parseLink } from "../shared/link.ts";
import type { TaskCheck } from "../shared/task-check.ts";
import type { Progress } from "./progress.ts";
import { reportStyle } from "./report-style.ts";
import type { TaskStrings } from "./strings.ts";

interface Answer {
  words?: Html | string;
  code?: string;
  /** The state of the lab that shows it. */
  link?: Link;
}

/** What the lesson's own elements say, as plain markup: maths as MathML, and controls as text. */
function plainCopy(elements: Element[]): Html {
  const copy = document.createElement("div");
  copy.append(...elements.map((each) => each.cloneNode(true)));
  for (const drawing of copy.querySelectorAll(".katex-html, input[type=radio]")) drawing.remove();
  for (const field of copy.querySelectorAll("input")) field.replaceWith(field.defaultValue);
  for (const button of copy.querySelectorAll("button")) button.replaceWith(...button.childNodes);
  return new Html(copy.innerHTML);
}

function answerTo(task: HTMLElement, progress: Progress): Answer {
  const check = JSON.parse(task.dataset.check ?? "") as TaskCheck;
  const { answer } = progress.get(task.dataset.task ?? "");
  if (check.kind === "write") {
    const code = progress.code.get(progress.code.latest(check.exercise) ?? "")?.source;
    const { reserved, parameters } = parseLink(check.setup);
    const link = {
      parameters,
      reserved: { ...reserved, write: check.exercise, code, frame: undefined },
    };
    return code === undefined ? {} : { code, link };
  }
  if (answer === "") return {};
  const setup = parseLink(part(task, ".set-up").dataset.show ?? "");
  switch (check.kind) {
    case "predict":
      return { words: answer, link: parseLink(check.watch) };
    case "choose": {
      const option = task.querySelectorAll(".options label")[Number(answer)];
      return { words: plainCopy([...(option?.children ?? [])]), link: setup };
    }
    case "goal":
      return { words: answer.replaceAll("&", ", "), link: mergeLinks(setup, parseLink(answer)) };
  }
}

async function pictureOf(
  player: Player,
  { link, code }: Answer,
): Promise<{ picture?: string; verdict?: { passed: boolean; message: string } }> {
  if (!link) return {};
  const desk = code === undefined ? undefined : await player.openCodeDesk();
  player.follow(settledLink(link));
  // Far enough for a ball to have bounced, and a line to be whole.
  if (desk) player.session.step("150");
  return { picture: player.picture()?.toDataURL(), verdict: desk?.verdict() };
}

async function section(
  task: HTMLElement,
  progress: Progress,
  player: Player | undefined,
  say: TaskStrings,
): Promise<Html> {
  const { done, hints } = progress.get(task.dataset.task ?? "");
  const answer = answerTo(task, progress);
  const { picture, verdict } = player ? await pictureOf(player, answer) : {};
  const heading = part(task, "h3").firstChild?.textContent ?? "";
  return html`<section>
    <h2>
      ${heading} <small>${done ? `✓ ${say.done}` : say.notDone} · ${say.hintsOpened(hints)}</small>
    </h2>
    ${picture === undefined ? undefined : html`<img src="${picture}" alt="${say.pictureOfLab}" />`}
    ${plainCopy([...part(task, ".question").children])}
    <div class="answer">
      <b>${say.answer}</b>
      ${answer.code === undefined ? (answer.words ?? "–") : html`<pre>${answer.code}</pre>`}
      ${verdict?.message} ${done && verdict?.passed === false ? say.changedSince : undefined}
    </div>
  </section>`;
}

/** Leaves the lab as it found it. With no lab there are no pictures. */
export async function saveReport(
  progress: Progress,
  player: Player | undefined,
  say: TaskStrings,
): Promise<void> {
  const tasks = [...document.querySelectorAll<HTMLElement>(".task")];
  const before = player && parseLink(new URL(player.address()).hash);
  const sections = [];
  try {
    for (const task of tasks) sections.push(await section(task, progress, player, say));
  } finally {
    if (before) player.follow(before);
  }

  const { lang } = document.documentElement;
  const title = `${say.report}: ${part(document, "h1").textContent}`;
  const doneCount = tasks.filter((task) => progress.get(task.dataset.task ?? "").done).length;
  const page = html`<!doctype html>
    <html lang="${lang}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      ${new Html(`<style>${reportStyle}</style>`)}
      <h1>${title}</h1>
      <p class="name">
        <span>${say.name}</span>
        <span contenteditable role="textbox" aria-label="${say.name}"></span>
      </p>
      <p>
        ${new Date().toLocaleDateString(lang, { dateStyle: "long" })} ·
        ${say.tasksDone(doneCount, tasks.length)}
      </p>
      ${sections}
      <footer>${say.reportNote}</footer>
    </html>`;
  saveFile(
    `subpixel-${document.body.dataset.lesson ?? ""}-report.html`,
    new Blob([page.text], { type: "text/html" }),
  );
}
