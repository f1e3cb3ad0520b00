// Shows the parts of the lab that the place being read asks for. It never sets a value.

import type { Status } from "../../core/bridge/shapes.ts";
import { hasControl, type Parts } from "../../core/links/parts.ts";
import { labSize, newParts, type Scene, waysIn } from "../../core/links/scene.ts";
import { button, element, part } from "../common/dom.ts";
import { t } from "../common/locale.ts";
import type { LiveLab } from "../player/live-lab.ts";
import { Pointers } from "./pointers.ts";
import type { ReadingPlace } from "./reading-place.ts";

/** By their JSON. A scene is asked for with every status of the lab. */
const scenes = new Map<string, Scene>();

function sceneOf(place: HTMLElement | undefined): Scene | undefined {
  const text = place?.dataset.scene;
  if (text === undefined) return undefined;
  if (!scenes.has(text)) scenes.set(text, JSON.parse(text) as Scene);
  return scenes.get(text);
}

export class Unfolding {
  private readonly places = [...document.querySelectorAll<HTMLElement>("article [data-scene]")];
  private readonly pointers: Pointers;
  private readonly toggle: HTMLButtonElement;
  private showsEverything = false;
  private isBare = false;
  /** The last place whose scene was for the lab that is open. */
  private place: HTMLElement | undefined;
  private parts: Parts | undefined;
  private pointedScene: Scene | undefined;
  /** The parameters as the lesson last set them up. */
  private given: Record<string, string> = {};
  /** The entries of each choice that the student has changed since, by its name. */
  private readonly chosen = new Map<string, string[]>();

  constructor(
    private readonly lab: LiveLab,
    private readonly reading: ReadingPlace,
  ) {
    this.pointers = new Pointers(lab);
    const label = t("lesson.showEverything");
    this.toggle = button(
      "",
      () => {
        this.showEverything(!this.showsEverything);
        lab.reveal("controls");
      },
      { class: "everything", "aria-label": label, "aria-pressed": "false" },
    );
    this.toggle.append(element("span", {}, label), element("b", {}, t("lesson.everythingInShort")));
    if (this.places.length === 0) return;

    part(lab.root, ".lab-bar").prepend(this.toggle);
    reading.onChange(this.update.bind(this));
    lab.use({
      showStatus: (status) => {
        this.noteChoices(status);
        this.update();
      },
      followLink: () => {
        this.given = lab.session.status().texts;
        this.chosen.clear();
        this.update();
      },
      hearOfTask: ({ task }) => {
        const box = this.places.find(({ dataset }) => dataset.task === task);
        if (box) box.dataset.scene = box.dataset.answeredScene;
        this.update();
      },
    });
  }

  isOn(): boolean {
    return this.places.length > 0 && !this.showsEverything;
  }

  showEverything(isOn: boolean): void {
    this.showsEverything = isOn;
    this.toggle.setAttribute("aria-pressed", String(isOn));
    this.update();
  }

  /** For a lab with room for no more than its screen. */
  showScreenAlone(isOn: boolean): void {
    this.isBare = isOn;
    this.update();
  }

  /** A choice that the student has changed stays on show, so that nothing unseen steers the lab. */
  private noteChoices({ texts }: Status): void {
    const lab = this.lab.session.labs.find(({ name }) => name === sceneOf(this.place)?.lab);
    for (const { name, type } of lab?.parameters ?? []) {
      const given = this.given[name];
      if (type !== "choice" || given === undefined || given === texts[name]) {
        this.chosen.delete(name);
      } else if (!this.chosen.has(name) && hasControl(this.parts ?? {}, name)) {
        this.chosen.set(name, [`${name}:${given}`, `${name}:${texts[name] ?? ""}`]);
      }
    }
  }

  private placeFor(lab: string): HTMLElement | undefined {
    const { current } = this.reading;
    if (!sceneOf(current)) return undefined;
    const isForLab = (place: HTMLElement | undefined): boolean => sceneOf(place)?.lab === lab;
    return [current, this.place, ...this.places].find(isForLab);
  }

  /** A button shares the news of the {{show …}} line above it. */
  private scenesBefore(place: HTMLElement): Scene[] {
    const marker = place.matches(".show-me") ? this.reading.markerOf(place) : undefined;
    const earlier = this.places.slice(0, this.places.indexOf(marker ?? place));
    const opening = marker === this.places[0] ? [marker] : [];
    return [...opening, ...earlier].flatMap((each) => sceneOf(each) ?? []);
  }

  private partsFor(scene: Scene, status: Status): Parts {
    if (!scene.controls) return scene;
    const added = [...waysIn(scene, status), ...[...this.chosen.values()].flat()];
    return { ...scene, controls: [...scene.controls, ...added] };
  }

  private update(): void {
    const status = this.lab.session.status();
    const place = this.placeFor(status.lab);
    const scene = this.showsEverything ? undefined : sceneOf(place);
    const shown = scene && this.partsFor(scene, status);
    const parts = this.isBare ? { ...shown, controls: [], figures: [] } : shown;
    this.place = place;
    if (JSON.stringify(parts) !== JSON.stringify(this.parts)) {
      this.parts = parts;
      this.lab.root.dataset.size = parts ? labSize(parts) : "";
      this.lab.showOnly(parts);
      part(document, "article").toggleAttribute("data-unfolding", parts !== undefined);
    }

    const isNews = scene !== this.pointedScene;
    this.pointedScene = scene;
    if (isNews)
      this.pointers.pointAt(scene && place ? newParts(scene, this.scenesBefore(place)) : []);
  }
}
