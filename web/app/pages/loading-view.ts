import { element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";

export type Remedy = [label: string, act: () => void];

// A bar that only flashes by would cost more time than it told of.
const patienceMs = 400;

/** What stands in the lab's place while it does not run: a progress bar, or the reason why. */
export class LoadingView {
  private readonly view: HTMLElement;
  private readonly progress: HTMLProgressElement;

  constructor(
    private readonly root: HTMLElement,
    text: Promise<unknown>,
  ) {
    this.view = part(root, ".lab-loading");
    this.progress = element("progress", { value: 0 });
    const showBar = (): void => {
      if (root.dataset.state === undefined)
        this.view.replaceChildren(element("label", {}, t("player.loading"), this.progress));
    };
    setTimeout(() => void text.then(showBar, () => undefined), patienceMs);
  }

  showProgress(share: number): void {
    this.progress.value = share;
  }

  showFailure(heading: string, reason: string, ...remedies: Remedy[]): void {
    const buttons = remedies.map(([label, act]) => {
      const button = element("button", { type: "button", class: "button" }, label);
      button.addEventListener("click", act);
      return button;
    });
    const hadFocus = this.root.contains(document.activeElement);
    const words = element("p", { role: "alert" }, element("strong", {}, heading), " ", reason);
    this.view.replaceChildren(words, element("div", {}, ...buttons));
    this.view.hidden = false;
    this.showState("failed");
    if (hadFocus) buttons[0]?.focus();
  }

  finish(): void {
    this.view.hidden = true;
    this.view.replaceChildren();
    this.showState("ready");
  }

  private showState(state: "failed" | "ready"): void {
    this.root.dataset.state = state;
    // With a :has() on <main> instead, every key typed in a task would style the whole lesson again.
    this.root.closest("main")?.toggleAttribute("data-lab-failed", state === "failed");
  }
}
