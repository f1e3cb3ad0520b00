// A lesson or the home page: text that shares one state with the lab beside it.

import { placeNotice } from "../keeping/notices.ts";
import { pageWork } from "../keeping/page-work.ts";
import { part } from "../player/dom.ts";
import type { Player } from "../player/player.ts";
import { startLab } from "../player/start.ts";
import { strings } from "../player/strings.ts";
import { type Link, mergeLinks, parseLink } from "../shared/link.ts";
import { linkTextIn } from "../shared/link-repair.ts";
import { connectTaskCounts } from "../tasks/counts.ts";
import { connectProgressTools } from "../tasks/progress-tools.ts";
import { connectTask } from "../tasks/task-view.ts";
import { keepTextClearOfLab } from "./clear-of-lab.ts";
import { carryStateOver, goToSection, stayEmbedded } from "./carried-state.ts";
import { connectHeader } from "./header.ts";
import { connectLabShortcut } from "./lab-shortcut.ts";
import { pageLanguage } from "./language.ts";
import { connectLiveReadouts } from "./live-readouts.ts";
import { connectPrintedScreen } from "./printed-screen.ts";
import { connectScrubbers } from "./scrubbers.ts";
import { connectShowButtons } from "./show-buttons.ts";

const language = pageLanguage();
const start = parseLink(part(document, ".lab").dataset.start ?? "");

/** A fragment is a heading to scroll to, unless it reads as a link to a state. */
function linkInFragment(): Link | undefined {
  const text = linkTextIn({ hash: location.hash, search: "" });
  return text === "" ? undefined : mergeLinks(start, parseLink(text));
}

/** A course site may have moved the link there, or have added a query of its own. */
function linkInQuery({ session }: Player): Link | undefined {
  const link = parseLink(location.search);
  const own = session.labs.find(({ name }) => name === start.reserved.lab)?.parameters ?? [];
  const isOurs = link.parameters.some(([key]) => own.some(({ name }) => name === key));
  return isOurs || link.reserved.lab !== undefined ? mergeLinks(start, link) : undefined;
}

keepTextClearOfLab();
connectHeader();
connectLabShortcut(strings[language]);
const showButtons = connectShowButtons();

const connections: ((player: Player) => void)[] = [];
const started = startLab(
  language,
  (player) => showButtons.lastPressed() ?? linkInFragment() ?? linkInQuery(player) ?? start,
  (player, link) => {
    player.follow(mergeLinks(start, link));
  },
  (player) => {
    for (const connect of connections) connect(player);
    showButtons.sendTo(player);
    connectScrubbers(player, start);
    connectLiveReadouts(player);
    connectPrintedScreen(player);
    window.addEventListener("hashchange", () => {
      const link = linkInFragment();
      if (link) player.follow(link);
    });
  },
);

const carried = carryStateOver(started);
goToSection(linkInFragment());
stayEmbedded();
connectTaskCounts(language);
connectProgressTools(part(document, ".progress-tools"), language, started);
for (const task of document.querySelectorAll<HTMLElement>(".task")) {
  connections.push(connectTask(task, { started, language }));
}
void pageWork().then((page) => {
  part(document, "#text").prepend(placeNotice(page, language, carried) ?? "");
});
