// On a phone, a task that has been begun shares the window with the lab, and the text waits behind.

import { hasControl } from "../../core/links/parts.ts";
import type { Scene } from "../../core/links/scene.ts";
import { button, element, isForInputMethod, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { VisibleRoom } from "../common/visible-room.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { followKeyboard, isTyping } from "./on-screen-keyboard.ts";
import type { ReadingPlace } from "./reading-place.ts";
import type { Unfolding } from "./unfolding.ts";

// As in task-in-hand.css.
const phone = matchMedia("(max-width: 599.98px), (max-height: 480px)");
const page = document.documentElement;

export class TaskInHand {
  private task: HTMLElement | undefined;
  private room: VisibleRoom | undefined;
  private scrollAtStart = 0;
  private layoutAtStart = "";
  /** Keeps the task's room in the text, so that nothing there moves. */
  private readonly standIn = element("div", { class: "task-stand-in" });
  private readonly back = button(t("lesson.backToText"), this.putDown.bind(this), {
    class: "back-to-text",
  });
  /** Beside a right verdict, since the other has scrolled away by then. */
  private readonly readOn = button(t("lesson.readOn"), this.putDown.bind(this), {
    class: "read-on",
  });
  private readonly sizeWatcher = new ResizeObserver(() => {
    this.lab.root.style.setProperty("--task-height", `${this.task?.offsetHeight ?? 0}px`);
  });

  constructor(
    private readonly lab: LiveLab,
    private readonly reading: ReadingPlace,
    private readonly unfolding: Unfolding,
  ) {
    const text = part(document, "article");
    text.addEventListener("click", ({ target }) => {
      if (
        target instanceof Element &&
        target.closest(".show-me, .starter, .prediction, .cm-editor")
      )
        this.takeUp(target);
    });
    // A program's keys and its editor take turns: a tap on either gives it the room.
    part(lab.root, ".lab-surface").addEventListener("click", () => {
      if (this.task?.dataset.kind === "program") lab.reveal("keys");
    });
    document.addEventListener("focusin", ({ target }) => {
      const isBehind = target instanceof Element && !target.closest(".in-hand, .lab, dialog");
      if (isBehind) this.release();
    });
    text.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !isForInputMethod(event) && !isTyping()) this.putDown();
    });
    // A link or a search has gone elsewhere. A phone also scrolls by itself as its keyboard comes.
    window.addEventListener("scroll", () => {
      if (isTyping() || page.hasAttribute("data-keyboard")) this.scrollAtStart = scrollY;
      if (Math.abs(scrollY - this.scrollAtStart) > 200 && !this.isLaidOutAnew()) this.release();
    });
    const layoutWatcher = new ResizeObserver(this.isLaidOutAnew.bind(this));
    for (const each of [text, part(document, ".lab-column")]) layoutWatcher.observe(each);
    phone.addEventListener("change", () => {
      if (!phone.matches) this.putDown();
    });
    followKeyboard((isUp, room) => {
      this.room = room;
      this.shareRoom();
      this.followRoom(isUp);
    });
  }

  /** Set on the whole page, these would have the browser style all of the text again. */
  private shareRoom(): void {
    if (!this.room) return;
    for (const each of [this.lab.root, this.task]) {
      each?.style.setProperty("--view-top", `${this.room.top}px`);
      each?.style.setProperty("--view-height", `${this.room.height}px`);
    }
  }

  /** The text scrolls as the phone is turned, as the lab changes size, and as an editor in it closes. */
  private isLaidOutAnew(): boolean {
    const [text, lab] = [part(document, "article"), part(document, ".lab-column")];
    const layout = `${page.clientWidth} ${text.offsetWidth} ${text.offsetHeight} ${lab.offsetHeight}`;
    if (layout === this.layoutAtStart) return false;
    this.layoutAtStart = layout;
    this.scrollAtStart = scrollY;
    return true;
  }

  private followRoom(isKeyboardUp: boolean): void {
    this.unfolding.showScreenAlone(isKeyboardUp && this.task?.dataset.editor !== undefined);
  }

  /** That needs all the room. */
  private needsEditorInLab({ dataset }: HTMLElement): boolean {
    if (this.lab.session.status().program === undefined) return false;
    const isAllShown = dataset.scene === undefined || !this.unfolding.isOn();
    if (isAllShown || dataset.kind === "goal") return true;
    return hasControl(JSON.parse(dataset.scene ?? "") as Scene, "source");
  }

  private takeUp(target: Element): void {
    const task = target.closest<HTMLElement>(".task");
    const hasEditor = task?.dataset.editor !== undefined;
    if (!task || !phone.matches || (!hasEditor && this.needsEditorInLab(task))) return;
    if (task.dataset.kind === "program" && !target.matches(".replay")) this.lab.putKeysAway();
    if (task === this.task) return;
    this.release();
    this.task = task;
    this.standIn.style.height = `${task.offsetHeight}px`;
    task.before(this.standIn);
    this.shareRoom();
    task.classList.add("in-hand");
    part(task, "h3").after(this.back);
    part(task, ".feedback").after(this.readOn);
    page.dataset.inHand = hasEditor ? "write" : task.dataset.kind;
    this.lab.root.toggleAttribute("data-for-drawing", "draws" in task.dataset);
    this.scrollAtStart = scrollY;
    this.isLaidOutAnew();
    this.sizeWatcher.observe(task);
    this.reading.pin(task);
  }

  private release(): void {
    if (!this.task) return;
    this.sizeWatcher.disconnect();
    this.task.classList.remove("in-hand");
    this.task = undefined;
    this.standIn.remove();
    this.back.remove();
    this.readOn.remove();
    delete page.dataset.inHand;
    this.followRoom(false);
    this.reading.unpin();
  }

  /** Goes back to the text at the task, or after it once it is done. */
  private putDown(): void {
    const { task } = this;
    const hadFocus = [this.back, this.readOn].some((each) => each === document.activeElement);
    this.release();
    const button =
      task?.querySelector<HTMLElement>(".hint-button") ?? task?.querySelector("form .primary");
    if (hadFocus) button?.focus({ preventScroll: true });
    const isDone = task?.classList.contains("done") ?? false;
    const end = task?.querySelector(".task-help") ?? task?.querySelector(".feedback");
    (isDone ? end : task)?.scrollIntoView();
  }
}
