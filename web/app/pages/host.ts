// For a page in a frame: answers the page around it.

import { refusalOf } from "../../core/engine/refusal.ts";
import { declaredName, isYes } from "../../core/links/apply-link.ts";
import { type Link, parseLink } from "../../core/links/link.ts";
import { inTurn, type LabWithCode } from "../editor/lab-code.ts";
import { type FromLab, received, send, type ToLab } from "../embed/messages.ts";
import { addressOf } from "../player/address.ts";
import type { LiveLab } from "../player/live-lab.ts";

/** What the page does with a new link. */
export type Follow = (lab: LiveLab, link: Link) => void;

function tell(message: FromLab): void {
  send(parent, message);
}

/** A changed attribute. What is wrong with it is shown in the lab. */
function edit({ session, notice }: LiveLab, name: string, text: string): void {
  const refusal = refusalOf(() => {
    if (name === "paused") session.setPlaying(!isYes(text));
    else session.set([[declaredName(session.lab(), name), text]]);
  });
  notice.show(refusal === undefined ? [] : [refusal]);
}

async function answer(
  { method, args }: Extract<ToLab, { type: "call" }>,
  started: Promise<LabWithCode>,
  follow: Follow,
): Promise<unknown> {
  const api = window.subpixel;
  if (method === "ready") return api.ready;
  if (!["edit", "follow"].includes(method) && !Object.hasOwn(api, method)) {
    throw new Error(`Subpixel has no method “${method}”.`);
  }
  if (method !== "edit" && method !== "follow")
    return (api[method] as (...given: unknown[]) => unknown)(...args);
  const [first = "", second = ""] = args.map(String);
  // It waits just as the API's methods do, so all are done in the order they came.
  const lab = await inTurn(started);
  if (method === "edit") edit(lab, first, second);
  else follow(lab, parseLink(first));
  return undefined;
}

function sendEvents(lab: LiveLab): void {
  const { session } = lab;
  const identity = (): string => {
    const { lab: name, values, written } = session.status();
    return JSON.stringify([name, values, written]);
  };
  let last = identity();
  const sendChange = (): void => {
    if (identity() === last) return;
    last = identity();
    const { lab: name, values: params } = session.status();
    tell({ type: "change", detail: { lab: name, params }, link: addressOf(lab.link()) });
  };
  // Once whatever is making the change has finished it.
  lab.use({
    showStatus: () => {
      queueMicrotask(sendChange);
    },
  });
  lab.use({
    hearOfTask: (detail) => {
      tell({ type: "task", detail });
    },
  });
}

export function answerHost(started: Promise<LabWithCode>, follow: Follow): void {
  if (parent === window) return;
  let isListening = false;
  window.addEventListener("message", (event) => {
    const message = received(event, parent) as ToLab | undefined;
    if (message?.type === "listen" && !isListening) {
      isListening = true;
      started.then(sendEvents, () => undefined);
    } else if (message?.type === "call") {
      const { id } = message;
      answer(message, started, follow).then(
        (value) => {
          tell({ type: "reply", id, value });
        },
        (error: unknown) => {
          tell({
            type: "reply",
            id,
            error: error instanceof Error ? error.message : String(error),
          });
        },
      );
    }
  });
  tell({ type: "hello" });
}
