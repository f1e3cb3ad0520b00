import { element, part } from "./dom.ts";
import type { Strings } from "./strings.ts";

/** What stands in the lab's place until it runs: a progress bar, or the reason why it cannot. */
export class LoadingView {
  private readonly view: HTMLElement;
  private readonly progress: HTMLProgressElement;

  constructor(
    private readonly root: HTMLElement,
    private readonly say: Strings,
  ) {
    this.view = part(root, ".lab-loading");
    this.progress = element("progress", { value: 0 });
    this.view.replaceChildren(element("label", {}, say.loading, this.progress));
  }

  showProgress(share: number): void {
    this.progress.value = share;
  }

  showFailure(reason: string): void {
    const retry = element("button", { type: "button", class: "button" }, this.say.tryAgain);
    retry.addEventListener("click", () => {
      location.reload();
    });
    const heading = element("strong", {}, this.say.loadFailed);
    this.view.replaceChildren(element("p", { role: "alert" }, heading, " ", reason), retry);
    this.root.dataset.state = "failed";
  }

  finish(): void {
    this.view.remove();
    this.root.dataset.state = "ready";
  }
}
