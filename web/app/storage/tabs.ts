// Ties a store to the life of its page, and to the other pages that have the same work open.

import { journalPrefix } from "../../core/work/journal.ts";
import type { Store } from "../../core/work/store.ts";

/** Only a page that came by https has it. */
function storageManager(): StorageManager | undefined {
  return (navigator as Partial<Navigator>).storage;
}

/** Whether the browser has promised not to delete this site's storage by itself. */
export async function isPersistent(): Promise<boolean> {
  return (
    (await storageManager()
      ?.persisted()
      .catch(() => false)) ?? false
  );
}

/** Firefox puts the question to the user, so it waits until there is something to keep. */
async function askToPersist(store: Store): Promise<void> {
  if (
    await storageManager()
      ?.persist()
      .catch(() => false)
  )
    await store.refresh();
}

export function keepInStep(store: Store): void {
  const refresh = (): void => void store.refresh();
  const channel = new BroadcastChannel(`subpixel:${store.owner ?? ""}`);
  channel.addEventListener("message", refresh);
  let hasAsked = false;
  store.onSaved = () => {
    channel.postMessage("saved");
    if (!hasAsked) void askToPersist(store);
    hasAsked = true;
  };

  window.addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(journalPrefix) && newValue !== null) refresh();
  });
  // The back button may bring back a page that missed the messages.
  window.addEventListener("pageshow", refresh);
  window.addEventListener("pagehide", store.leave.bind(store));
}
