// A lesson or the home page: text that shares one state with the lab beside it.

import { type Link, mergeLinks, parseLink } from "../../core/links/link.ts";
import { linkTextIn } from "../../core/links/link-repair.ts";
import { part } from "../common/dom.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { placeNotice } from "../storage/notices.ts";
import { pageWork } from "../storage/page-work.ts";
import { connectTaskCounts } from "../tasks/counts.ts";
import { connectProgressTools } from "../tasks/progress-tools.ts";
import { connectTask } from "../tasks/task-view.ts";
import { carryStateOver, goToSection, stayEmbedded } from "./carried-state.ts";
import { keepTextClearOfLab } from "./clear-of-lab.ts";
import { connectHeader } from "./header.ts";
import { connectLabShortcut } from "./lab-shortcut.ts";
import { connectLiveReadouts } from "./live-readouts.ts";
import { connectPrintedScreen } from "./printed-screen.ts";
import { connectScrubbers } from "./scrubbers.ts";
import { connectShowButtons } from "./show-buttons.ts";
import { startLab } from "./start-lab.ts";

const start = parseLink(part(document, ".lab").dataset.start ?? "");

/** A fragment is a heading to scroll to, unless it reads as a link to a state. */
function linkInFragment(): Link | undefined {
  const text = linkTextIn({ hash: location.hash, search: "" });
  return text === "" ? undefined : mergeLinks(start, parseLink(text));
}

/** A course site may have moved the link there, or have added a query of its own. */
function linkInQuery({ session }: LabWithCode): Link | undefined {
  const link = parseLink(location.search);
  const own = session.labs.find(({ name }) => name === start.reserved.lab)?.parameters ?? [];
  const isOurs = link.parameters.some(([key]) => own.some(({ name }) => name === key));
  return isOurs || link.reserved.lab !== undefined ? mergeLinks(start, link) : undefined;
}

keepTextClearOfLab();
connectHeader();
connectLabShortcut();
const showButtons = connectShowButtons();

const connections: ((lab: LabWithCode) => void)[] = [];
const started = startLab({
  firstLink: (lab) => showButtons.lastPressed() ?? linkInFragment() ?? linkInQuery(lab) ?? start,
  follow(lab, link) {
    lab.follow(mergeLinks(start, link));
  },
  connect(lab) {
    for (const connect of connections) connect(lab);
    showButtons.sendTo(lab);
    connectScrubbers(lab, start);
    connectLiveReadouts(lab);
    connectPrintedScreen(lab);
    window.addEventListener("hashchange", () => {
      const link = linkInFragment();
      if (link) lab.follow(link);
    });
  },
});

const carried = carryStateOver(started);
goToSection(linkInFragment());
stayEmbedded();
connectTaskCounts();
connectProgressTools(part(document, ".progress-tools"), started);
for (const task of document.querySelectorAll<HTMLElement>(".task")) {
  connections.push(connectTask(task, started));
}
void pageWork().then((page) => {
  part(document, "#text").prepend(placeNotice(page, carried) ?? "");
});
