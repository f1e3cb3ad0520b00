// A browser keeps a frame's storage apart from that of the same site in a tab. So a framed page that
// opens itself in a tab hands its work over in a message, which only its own origin can get.

import type { Snapshot, Work } from "../../core/work/work.ts";

const queryKey = "from-frame";
const request = "subpixel: send the work";

function isFrom(other: unknown, event: MessageEvent): boolean {
  return event.source === other && event.origin === origin;
}

/** Calls `onSent` once the tab has the work. Returns whether the browser opened a tab that can. */
export function openInOwnTab(work: Work, fragment: string, onSent: () => void): boolean {
  const address = new URL(location.href);
  address.search = queryKey;
  address.hash = fragment;
  const tab = window.open(address);
  const answer = (event: MessageEvent): void => {
    if (!isFrom(tab, event) || event.data !== request) return;
    window.removeEventListener("message", answer);
    tab?.postMessage({ work: work.snapshot() }, origin);
    onSent();
  };
  if (tab) window.addEventListener("message", answer);
  return tab !== null;
}

export function takeWorkFromFrame(work: Work): void {
  const frame = opener as Window | null;
  if (!frame || location.search !== `?${queryKey}`) return;
  history.replaceState(null, "", location.pathname + location.hash);
  window.addEventListener("message", (event: MessageEvent<{ work?: Snapshot } | null>) => {
    if (isFrom(frame, event) && event.data?.work) work.add(event.data.work);
  });
  frame.postMessage(request, origin);
}
