// Puts a lab together: the engine, the player, and each feature.

import type { Link } from "../../core/links/link.ts";
import type { Messages } from "../../core/text/messages.ts";
import { part } from "../common/dom.ts";
import { pageText, t } from "../common/locale.ts";
import { LabCode, type LabWithCode } from "../editor/lab-code.ts";
import { RealPads } from "../pads/real-pads.ts";
import { CrashRecovery, EngineStopped } from "../player/crash-recovery.ts";
import { Player } from "../player/player.ts";
import { addRomButton } from "../rom/rom-button.ts";
import { addShareButtons } from "../share/share-buttons.ts";
import { createApi } from "./api.ts";
import { loadEngine } from "./engine-loader.ts";
import { answerHost, type Follow } from "./host.ts";
import { LoadingView } from "./loading-view.ts";

/** The builder writes it in: what to say if the page's own text does not arrive. */
declare const LAST_RESORT: Messages;

export interface LabPage {
  /** For a page whose text is still on its way. */
  text?: Promise<unknown>;
  /** Runs before the first link is followed. */
  connect(lab: LabWithCode): void;
  firstLink(lab: LabWithCode): Link;
  /** Takes a link from the page around this one. */
  follow: Follow;
}

interface Started {
  lab: LabWithCode;
  pads: RealPads;
}

async function load(root: HTMLElement, page: LabPage): Promise<Started> {
  const { text = Promise.resolve() } = page;
  for (const [key, message] of Object.entries(LAST_RESORT)) pageText.messages[key] ??= message;
  const loading = new LoadingView(root, text);
  const recovery: CrashRecovery = new CrashRecovery((reason) => {
    loading.showFailure(
      t("player.stopped"),
      reason,
      [t("player.restart"), recovery.restart.bind(recovery)],
      [t("player.restartAfresh"), recovery.restartAfresh.bind(recovery)],
    );
  });
  try {
    const { guard } = recovery;
    const canvas = part(root, "canvas") as HTMLCanvasElement;
    const showProgress = loading.showProgress.bind(loading);
    const engine = await loadEngine(canvas, { text, guard, showProgress });

    const player = new Player(root, engine);
    const lab = Object.assign(player, { code: new LabCode(player, guard) });
    const pads = new RealPads(lab, engine);
    addShareButtons(lab);
    addRomButton(lab, () => lab.code.queue((panes) => panes.saveRom()));
    recovery.watch(lab, lab.code.ownLink.bind(lab.code));

    page.connect(lab);
    lab.follow(page.firstLink(lab));
    player.drawFirstFrame();
    loading.finish();
    return { lab, pads };
  } catch (error) {
    if (error instanceof EngineStopped) throw error;
    const reason = error instanceof Error ? error.message : String(error);
    const reload = location.reload.bind(location);
    loading.showFailure(t("player.loadFailed"), reason, [t("player.tryAgain"), reload]);
    throw error;
  }
}

/** Starts the page's lab once the engine has arrived, and offers it as `window.subpixel` at once. */
export function startLab(page: LabPage): Promise<LabWithCode> {
  const loaded = load(part(document, ".lab"), page);
  const started = loaded.then(({ lab }) => lab);
  window.subpixel = createApi(started, async () => {
    (await loaded).pads.poll();
  });
  answerHost(started, page.follow);
  return started;
}
