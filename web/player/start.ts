import type { Language } from "../shared/language.ts";
import type { Link } from "../shared/link.ts";
import { createApi } from "./api.ts";
import { part } from "./dom.ts";
import { answerHost, type Follow } from "./host.ts";
import { loadEngine } from "./loader.ts";
import { LoadingView } from "./loading-view.ts";
import { Player } from "./player.ts";
import { EngineStopped, Rescue } from "./rescue.ts";
import { strings } from "./strings.ts";

async function load(
  root: HTMLElement,
  language: Language,
  setUp: (player: Player) => void,
): Promise<Player> {
  const say = strings[language];
  const loading = new LoadingView(root, say);
  const rescue = new Rescue(say.engineFailed);
  rescue.onAbort = (reason) => {
    loading.showFailure(
      say.stopped,
      reason,
      [say.restart, rescue.restart.bind(rescue)],
      [say.restartAfresh, rescue.restartAfresh.bind(rescue, language)],
    );
  };
  try {
    const canvas = part(root, "canvas") as HTMLCanvasElement;
    const module = await loadEngine(canvas, language, loading.showProgress.bind(loading));
    rescue.guard(module);
    const player = new Player(root, module, language, rescue);
    setUp(player);
    player.drawFirstFrame();
    loading.finish();
    return player;
  } catch (error) {
    if (!(error instanceof EngineStopped)) {
      const reason = error instanceof Error ? error.message : String(error);
      loading.showFailure(say.loadFailed, reason, [say.tryAgain, location.reload.bind(location)]);
    }
    throw error;
  }
}

/**
 * Starts the page's lab at the link that `firstLink` gives once the engine has arrived, and offers
 * it as `window.subpixel` at once. `follow` takes a link from the page around this one, and
 * `connect` runs before the first frame.
 */
export function startLab(
  language: Language,
  firstLink: (player: Player) => Link,
  follow: Follow,
  connect: (player: Player) => void,
): Promise<Player> {
  const started = load(part(document, ".lab"), language, (player) => {
    connect(player);
    player.follow(firstLink(player));
  });
  window.subpixel = createApi(started);
  answerHost(started, follow);
  return started;
}
