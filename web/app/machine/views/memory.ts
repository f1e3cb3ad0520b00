import type { MemoryObject } from "../../../core/bridge/shapes.ts";
import {
  findAddress,
  hex,
  nameAt,
  numberAt,
  objectAt,
  type Region,
  regionAt,
  regions,
  signed,
} from "../../../core/machine/memory-map.ts";
import { button, element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { labelled, menu, Segments } from "../controls.ts";
import type { Item, View, ViewTools } from "../parts.ts";
import { type Fact, Facts } from "./facts.ts";
import { HexTable, pageBytes, rowBytes } from "./hex-table.ts";
import { detailsHeading, note, viewLayout } from "./layout.ts";

const allRegions: Region[] = Object.values(regions);
const units = [1, 2, 4];
/** Any others are found by name or by address. */
const mostListed = 500;

/** The bytes at an address, as each type that may lie there. */
function readingsOf(address: number, bytes: Uint8Array): Fact[] {
  const facts = units
    .filter((size) => address % size === 0)
    .map((size): Fact => {
      const [bits, value] = [8 * size, numberAt(bytes, 0, size)];
      const both = new Set([value, signed(value, bits)]);
      return [`u${bits}, s${bits}`, [...both].join(", ")];
    });
  if (address % 4 !== 0) return facts;
  const word = numberAt(bytes, 0, 4);
  const [real = 0] = new Float32Array(Uint32Array.of(word).buffer);
  facts.push(["float", real.toPrecision(7)]);
  if (regionAt(word))
    facts.push([t("machine.memory.pointer"), hex(word), { view: "memory", address: word }]);
  return facts;
}

/** A block from `malloc` has no type. */
function objectFactsOf(objects: MemoryObject[], address: number): Fact[] {
  const object = objectAt(objects, address);
  if (!object) return [];
  const facts: Fact[] = [
    [t("machine.memory.variable"), nameAt(objects, address) ?? ""],
    [t("machine.memory.type"), object.type],
    [t("machine.size"), t("machine.memory.bytes", { count: object.size })],
  ];
  return facts.filter(([, value]) => value !== "");
}

export class MemoryView implements View {
  readonly element: HTMLElement;

  private readonly regionMenu = menu(
    allRegions.map(({ name }) => t(`machine.memory.regions.${name}`)),
    this.takeRegion.bind(this),
  );
  private readonly objectMenu = menu([], this.takeObject.bind(this));
  private readonly search = element("input", {
    type: "text",
    size: 12,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "0x03000000",
  });
  private readonly problem = element("p", { class: "machine-problem", role: "alert" });
  private readonly unit = new Segments(
    t("machine.memory.unit"),
    units.map((size) => String(8 * size)),
    this.refresh.bind(this),
  );
  private readonly table = new HexTable(this.moveTo.bind(this));
  private readonly heading = detailsHeading();
  private readonly facts: Facts;
  private region: Region = regions.iwram;
  private start = this.region.start;
  private chosen = this.region.start;
  private listed: { objects: MemoryObject[]; identity?: string } = { objects: [] };

  constructor(private readonly tools: ViewTools) {
    this.facts = new Facts(tools);
    const form = element(
      "form",
      {},
      labelled(t("machine.memory.find"), this.search),
      element("button", { class: "machine-button" }, t("machine.memory.go")),
    );
    // A sandboxed frame may not submit a form, so this goes by the click that Enter also makes.
    form.lastChild?.addEventListener("click", this.takeSearch.bind(this));
    const turn = (label: string, pages: number): HTMLElement =>
      button(label, this.turnPage.bind(this, pages), { class: "machine-button" });
    const paging = element(
      "div",
      { class: "machine-controls" },
      turn(t("machine.memory.previous"), -1),
      turn(t("machine.memory.next"), 1),
      this.unit.element,
    );
    this.element = viewLayout(
      "memory",
      [
        labelled(t("machine.memory.region"), this.regionMenu),
        labelled(t("machine.memory.variable"), this.objectMenu),
      ],
      [this.table.element, paging],
      [form, this.problem, this.heading, this.facts.element, note(t("machine.memory.help"))],
    );
    const objects = tools.machine.memoryObjects();
    const first = objects.find(({ address }) => address < regions.io.start) ?? objects[0];
    this.jumpTo(first?.address ?? this.start);
  }

  refresh(): void {
    const { peek, memoryObjects } = this.tools.machine;
    const { start, chosen } = this;
    const all = memoryObjects();
    const objects = all.filter(
      ({ address, size }) => address < start + pageBytes && address + size > start,
    );
    this.table.show({
      start,
      bytes: peek(start, pageBytes),
      objects,
      unit: units[this.unit.chosen] ?? 1,
      chosen,
    });
    this.listObjects(all);

    setText(this.heading, hex(chosen));
    this.facts.show([...objectFactsOf(objects, chosen), ...readingsOf(chosen, peek(chosen, 4))]);
  }

  choose({ address }: Item): void {
    this.jumpTo(address);
  }

  /** A menu that is in use is left as it is. */
  private listObjects(all: MemoryObject[]): void {
    if (this.objectMenu === document.activeElement) return;
    const objects = all.slice(0, mostListed);
    const identity = JSON.stringify(objects);
    if (identity !== this.listed.identity) {
      const options = objects.map(({ name, type }) =>
        element("option", {}, type === "" ? name : `${name} · ${type}`),
      );
      this.objectMenu.replaceChildren(element("option", {}, "–"), ...options);
      this.listed = { objects, identity };
    }
    const chosen = objectAt(objects, this.chosen);
    this.objectMenu.selectedIndex = chosen ? 1 + objects.indexOf(chosen) : 0;
  }

  private takeRegion(): void {
    this.jumpTo(allRegions[this.regionMenu.selectedIndex]?.start ?? this.start);
  }

  private takeObject(): void {
    this.jumpTo(this.listed.objects[this.objectMenu.selectedIndex - 1]?.address ?? this.chosen);
  }

  private takeSearch(event: Event): void {
    event.preventDefault();
    const text = this.search.value;
    const address = findAddress(this.tools.machine.memoryObjects(), text);
    if (address === undefined)
      setText(this.problem, t("machine.memory.notFound", { text: text.slice(0, 60) }));
    else this.jumpTo(address);
  }

  /** Puts the address in the top row. */
  private jumpTo(address: number): void {
    const region = regionAt(address);
    setText(this.problem, region ? "" : t("machine.memory.nowhere", { address: hex(address) }));
    if (!region) return;
    this.region = region;
    this.start = address - (address % rowBytes);
    this.moveTo(address);
  }

  private turnPage(pages: number): void {
    this.start += pages * pageBytes;
    this.moveTo(this.chosen + pages * pageBytes);
  }

  /** Scrolls no further than it must. */
  private moveTo(address: number): void {
    const within = (value: number, least: number, most: number): number =>
      Math.max(least, Math.min(value, most));
    const { start, size } = this.region;
    this.chosen = within(address, start, start + size - 1);
    const row = this.chosen - (this.chosen % rowBytes);
    this.start = within(
      within(this.start, row + rowBytes - pageBytes, row),
      start,
      start + size - pageBytes,
    );
    this.regionMenu.selectedIndex = allRegions.indexOf(this.region);
    this.refresh();
  }
}
