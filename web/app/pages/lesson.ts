// A lesson or the home page: text that shares one state with the lab beside it.

import { isYes } from "../../core/links/apply-link.ts";
import { type Link, mergeLinks, parseLink } from "../../core/links/link.ts";
import { linkTextIn } from "../../core/links/link-repair.ts";
import { part } from "../common/dom.ts";
import type { LabWithCode } from "../editor/lab-code.ts";
import { GoalView } from "../lesson/goal-view.ts";
import { LabPresence } from "../lesson/lab-presence.ts";
import { LessonSteps } from "../lesson/lesson-steps.ts";
import { ReadingPlace } from "../lesson/reading-place.ts";
import { SectionPrompt } from "../lesson/section-prompt.ts";
import { TaskInHand } from "../lesson/task-in-hand.ts";
import { Unfolding } from "../lesson/unfolding.ts";
import { addPresentButton } from "../present/present-button.ts";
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
  return text === "" ? undefined : parseLink(text);
}

/** A course site may have moved the link there, or have added a query of its own. */
function linkInQuery({ session }: LabWithCode): Link | undefined {
  const link = parseLink(location.search);
  const own = session.labs.find(({ name }) => name === start.reserved.lab)?.parameters ?? [];
  const isOurs = link.parameters.some(([key]) => own.some(({ name }) => name === key));
  return isOurs || link.reserved.lab !== undefined ? link : undefined;
}

function setsUpLab({ parameters, reserved }: Link): boolean {
  const { lab, write, controls, figures, captions } = reserved;
  return parameters.length > 0 || (lab ?? write ?? controls ?? figures ?? captions) !== undefined;
}

let unfolding: Unfolding | undefined;

/** A link from outside, on top of the start. It may be about any part of the lab, so all are shown. */
function arriving(link: Link | undefined): Link | undefined {
  if (link && setsUpLab(link)) unfolding?.showEverything(!isYes(link.reserved.unfold ?? "0"));
  return link && mergeLinks(start, link);
}

function connectLesson(lab: LabWithCode): void {
  const reading = new ReadingPlace();
  unfolding = new Unfolding(lab, reading);
  addPresentButton(lab, new LessonSteps(lab, reading, start));
  new LabPresence(lab, start);
  new GoalView(lab, reading);
  new SectionPrompt(lab, reading);
  new TaskInHand(lab, reading, unfolding);
}

keepTextClearOfLab();
connectHeader();
connectLabShortcut();
const showButtons = connectShowButtons();

const connections: ((lab: LabWithCode) => void)[] = [];
const started = startLab({
  firstLink: (lab) =>
    showButtons.lastPressed() ?? arriving(linkInFragment() ?? linkInQuery(lab)) ?? start,
  follow(lab, link) {
    lab.follow(arriving(link) ?? start);
  },
  connect(lab) {
    for (const connect of connections) connect(lab);
    showButtons.sendTo(lab);
    if (document.body.classList.contains("lesson")) connectLesson(lab);
    connectScrubbers(lab, start);
    connectLiveReadouts(lab);
    connectPrintedScreen(lab);
    window.addEventListener("hashchange", () => {
      const link = arriving(linkInFragment());
      if (link) lab.follow(link);
    });
  },
});

const carried = carryStateOver(started, () => unfolding?.isOn() ?? false);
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
