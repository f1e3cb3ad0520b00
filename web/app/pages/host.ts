// For a page in a frame: answers the page around it.

import { refusalOf } from "../../core/engine/session.ts";
import { declaredName, isYes } from "../../core/links/apply-link.ts";
import { type Link, parseLink } from "../../core/links/link.ts";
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
  started: Promise<LiveLab>,
  follow: Follow,
): Promise<unknown> {
  const api = window.subpixel;
  const [first, second] = args.map(String);
  if (method === "ready") return api.ready;
  if (!["edit", "follow"].includes(method) && !Object.hasOwn(api, method)) {
    throw new Error(`Subpixel has no method “${method}”.`);
  }
  // Each waits once for the lab, as the API's methods do, so all are done in the order they came.
  if (method === "edit") edit(await started, first ?? "", second ?? "");
  else if (method === "follow") follow(await started, parseLink(first ?? ""));
  else return (api[method] as (...given: unknown[]) => unknown)(...args);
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

export function answerHost(started: Promise<LiveLab>, follow: Follow): void {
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
