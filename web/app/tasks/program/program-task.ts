// A task on a whole project. Its editor is fetched when the student opens it. From then on the
// checks follow the project, and the student's own counts as soon as it passes.

import type { Outcome } from "../../../core/grading/judge.ts";
import type { ProgramCheck } from "../../../core/grading/program/check.ts";
import { holdsEarlierWork } from "../../../core/grading/program/earlier-work.ts";
import { type ProgramVerdict, symptomOf } from "../../../core/grading/program/judge.ts";
import { TaskFiles } from "../../../core/grading/program/task-files.ts";
import { parseLink } from "../../../core/links/link.ts";
import { type Files, filesOf, isSameProgram, programOf } from "../../../core/project/files.ts";
import { filesToJson } from "../../../core/work/files-json.ts";
import { projectsOf } from "../../../core/work/task-projects.ts";
import type { Work } from "../../../core/work/work.ts";
import { element, part, setText, wantsLessMotion } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import type { CodeTask, Starter, Writing } from "../../editor/code-task.ts";
import type { Pane } from "../../editor/editor-host.ts";
import type { LabWithCode } from "../../editor/lab-code.ts";
import { followWork } from "../../storage/page-work.ts";
import type { VerdictView } from "../verdict-view.ts";
import { withPane } from "../with-pane.ts";
import { CheckList } from "./check-list.ts";
import { judgeInPage } from "./page-judge.ts";
import { replay } from "./replay.ts";
import { startersOf } from "./starters.ts";

// The checks take far longer than one run, so they wait for a pause in the typing.
const typingPauseMs = 700;
// Where a program stands still, it should have had time to draw something.
const stillFrame = 20;

export class ProgramTask implements Writing {
  private readonly files: TaskFiles;
  private readonly task: CodeTask;
  private readonly list: CheckList;
  private readonly openButton: HTMLElement;
  /** What the student must know of where their project came from. */
  private readonly notice = element("p", { class: "project-notice", role: "status" });
  private work: Work | undefined;
  private isFromPassed = false;
  private lab: LabWithCode | undefined;
  private hasBeenChecked = false;
  private isReplaying = false;
  /** What the buttons open, while the student has yet to choose between their project and ours. */
  private offered: { ours: Starter; own: Starter; passed?: Starter } | undefined;
  /** The project that is being judged, or that the marks are about. */
  private judged: { files: Files } | undefined;
  private timer: number | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly spec: ProgramCheck,
    private readonly view: VerdictView,
    private readonly started: Promise<LabWithCode>,
  ) {
    const files = (this.files = new TaskFiles(spec));
    const starters = (work: Work): Starter[] => {
      const { latest, ours, passed } = startersOf(spec, files, work);
      return [latest, ours, passed].filter((each) => each !== undefined);
    };
    this.task = { name: view.task, starter: "", writing: this, project: { files, starters } };
    this.list = new CheckList(root, (index, failure) => {
      void this.withPane((pane, lab) => {
        const trial = spec.trials[index];
        pane.run(true);
        if (trial) replay(lab, trial, failure);
        this.isReplaying = true;
      });
    });
    this.openButton = part(root, ".open-editor");
    this.opensOnClick(".open-editor", () => this.offered && filesOf(this.offered.ours.source));
    this.opensOnClick(".carry-on", this.projectToCarryOn.bind(this));
    this.opensOnClick(".show-answer", () => files.answer());
    const downloads = `.downloads[data-for-task="${CSS.escape(view.task)}"] button`;
    for (const button of document.querySelectorAll<HTMLElement>(downloads))
      button.addEventListener("click", () => void this.download(button));
    followWork(({ work }) => {
      this.work = work;
      this.showButtons(work);
    });
  }

  connect(lab: LabWithCode): void {
    this.lab = lab;
    lab.code.tasks.set(this.task.name, this.task);
  }

  check(): Promise<void> {
    return this.withPane(async (pane, lab) => {
      pane.check();
      this.hasBeenChecked = true;
      this.view.show({ tone: "neutral", words: t("program.checking") });
      await this.judge(pane, lab, true);
    });
  }

  forget(): void {
    this.hasBeenChecked = false;
    this.dropJudging();
    this.list.show();
  }

  setUp(): void {
    const { reserved, parameters } = parseLink(this.spec.setup);
    const still = wantsLessMotion() ? { frame: String(stillFrame) } : {};
    this.isReplaying = false;
    this.lab?.follow({
      reserved: { ...still, ...reserved, task: this.task.name },
      parameters: [...parameters, ["source", ""]],
    });
  }

  mount(editor: HTMLElement): void {
    this.list.element.before(editor);
    part(this.root, ".question").append(this.notice);
    if (!this.offered) setText(this.openButton, t("program.run"));
  }

  onChange(): void {
    this.dropJudging();
    this.list.showAsOld();
    this.view.withdraw();
    // The changed program would stand still at the replay's last frame, without its keys.
    if (this.isReplaying && this.lab?.code.task() === this.task) this.lab.session.setPlaying(true);
    this.isReplaying = false;
  }

  onReport(): void {
    if (this.judged || this.timer !== undefined) return;
    this.timer = window.setTimeout(
      () => void this.withPane((pane, lab) => this.judge(pane, lab, false)),
      typingPauseMs,
    );
  }

  private dropJudging(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.judged = undefined;
    this.list.element.removeAttribute("aria-busy");
  }

  private async judge(pane: Pane, lab: LabWithCode, isAsked: boolean): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.showNotice(pane);
    const isOwn = pane.holdsOwnCode();
    const judged = (this.judged = { files: this.files.own(filesOf(pane.program)) });
    const isWanted = (): boolean => this.judged === judged;
    this.list.element.setAttribute("aria-busy", "true");
    const verdict = await judgeInPage(lab, this.spec, judged.files, isWanted).finally(() => {
      if (isWanted()) this.list.element.removeAttribute("aria-busy");
    });
    if (!verdict || !isWanted()) return;

    this.list.show(verdict.results, this.hasBeenChecked);
    const outcome = this.outcomeOf(verdict);
    const isDone = this.root.classList.contains("done");
    if (isAsked || (verdict.passed && isOwn)) {
      this.hasBeenChecked = true;
      // Somebody else's project does not take the place of what passed.
      const files = isOwn || !isDone ? filesToJson(judged.files) : undefined;
      await this.view.record({ ...outcome, files });
    } else if (!verdict.passed) {
      if (this.hasBeenChecked) this.view.show(outcome);
    } else if (isDone) {
      this.view.clear();
    } else {
      const isAnswer = isSameProgram(this.files.whole(judged.files), this.files.answer() ?? "");
      const words = isAnswer ? t("tasks.notOwnCode") : t("program.passesAlready");
      this.view.show({ tone: "neutral", words });
    }
  }

  private outcomeOf(verdict: ProgramVerdict): Outcome {
    const { passed, problem, results, warning } = verdict;
    const praise = this.spec.hasPrivate ? t("program.passesHere") : t("program.passes");
    if (passed) return { tone: "right", words: praise };
    const count = results.filter((each) => each.passed).length;
    const tally = t("program.someFail", { passed: count, count: results.length });
    return {
      tone: "wrong",
      explanation: this.spec.slips.indexOf(symptomOf(verdict) ?? ""),
      words: problem ?? (warning ? `${tally} ${warning}` : tally),
    };
  }

  /** The latest, unless that has stopped compiling since it passed. */
  private projectToCarryOn(): Files | undefined {
    if (!this.offered) return undefined;
    const { own, passed } = this.offered;
    const compiles = ({ source }: Starter): boolean =>
      this.lab?.session.projects?.compiles(programOf(this.files.whole(filesOf(source)))) ?? true;
    const fallback = passed && !compiles(own) && compiles(passed) ? passed : undefined;
    this.isFromPassed = fallback !== undefined;
    return filesOf((fallback ?? own).source);
  }

  private showNotice(pane: Pane): void {
    setText(this.notice, this.noticeOn(filesOf(pane.program)));
  }

  private noticeOn(project: Files): string {
    const { from, answer } = this.spec;
    if (!from || !this.work || this.root.classList.contains("done")) return "";
    const { latest, passed } = projectsOf(this.work, from.task);
    const earlier = [latest, passed].filter((each) => each !== undefined);
    if (earlier.some((each) => holdsEarlierWork(project, each, this.files.starter))) {
      if (!passed) return t("program.earlierNotPassed");
      return this.isFromPassed ? t("program.tookPassed") : "";
    }
    // With solutions, our project has the earlier tasks solved.
    if (answer) return "";
    return latest ? t("program.lacksEarlierWork") : t("program.unsolvedNote");
  }

  /** With no files, the editor keeps what it has. */
  private opensOnClick(selector: string, filesToOpen: () => Files | undefined): void {
    this.root.querySelector<HTMLElement>(selector)?.addEventListener("click", ({ detail }) => {
      void this.withPane((pane, lab) => {
        const files = filesToOpen();
        if (files) pane.open(files);
        pane.run(true);
        this.showNotice(pane);
        // So that the keys go to the program. Whoever has come by keyboard stays at the button.
        if (detail > 0) part(lab.root, "canvas[tabindex]").focus({ preventScroll: true });
      });
    });
  }

  /** The student's own, whatever the lab or the editor is showing. It may be that of the task before. */
  private download(button: HTMLElement): Promise<void> {
    return withPane(this.task, button, this.view, this.started, async (pane, lab) => {
      const latest = this.work && projectsOf(this.work, this.task.name).latest;
      const own = latest ?? this.projectToCarryOn();
      if (own && !pane.holdsOwnCode()) pane.open(own);
      pane.run(true);
      if (button.dataset.saves === "zip") pane.saveZip();
      else
        await lab.code
          .queue((panes) => panes.saveRom())
          .catch(lab.notice.showError.bind(lab.notice));
    });
  }

  private showButtons(work: Work): void {
    const isBegun = projectsOf(work, this.task.name).latest !== undefined;
    const { latest: own, ours, passed } = isBegun ? {} : startersOf(this.spec, this.files, work);
    this.offered = own && ours && { own, ours, passed };
    part(this.root, ".carry-on").hidden = !this.offered;
    let label = isBegun ? t("program.openOwn") : t("program.open");
    if (this.root.querySelector(".code-pane")) label = t("program.run");
    const afresh = this.spec.answer ? t("program.startFromOurs") : t("program.startUnsolved");
    setText(this.openButton, this.offered ? afresh : label);
  }

  private withPane(act: (pane: Pane, lab: LabWithCode) => void | Promise<void>): Promise<void> {
    return withPane(this.task, this.openButton, this.view, this.started, act);
  }
}
