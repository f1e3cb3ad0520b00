import { meaningIn } from "../../../core/machine/bit-fields.ts";
import { hex, nameAt, numberAt, regionAt, regions } from "../../../core/machine/memory-map.ts";
import { type RegisterGroup, registerGroups } from "../../../core/machine/registers/groups.ts";
import type { Register } from "../../../core/machine/registers/register.ts";
import { element, setText } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { Segments } from "../controls.ts";
import type { View, ViewTools } from "../parts.ts";
import { BitTable } from "./bit-table.ts";
import { note } from "./layout.ts";

/** A register's value, which opens to show its fields. */
class RegisterRow {
  readonly element: HTMLDetailsElement;

  private readonly value = element("samp");
  private readonly gist = element("span", { class: "gist" });
  private readonly bits: BitTable;

  constructor(
    private readonly register: Register,
    onOpen: () => void,
  ) {
    const { name, address, bytes, isWriteOnly } = register;
    this.bits = new BitTable(8 * bytes);
    const where = t("machine.registers.at", { address: hex(address) });
    this.element = element(
      "details",
      {},
      element("summary", {}, element("code", {}, name), this.value, this.gist),
      this.bits.element,
      note(isWriteOnly ? where + t("machine.registers.writeOnly") : where),
    );
    this.element.addEventListener("toggle", () => {
      onOpen();
      const wasPressed = this.element.contains(document.activeElement);
      if (wasPressed) this.element.scrollIntoView({ block: "nearest" });
    });
  }

  show(io: Uint8Array): void {
    const { address, bytes, fields, purpose } = this.register;
    const value = numberAt(io, address - regions.io.start, bytes);
    setText(this.value, hex(value, 2 * bytes));
    this.value.classList.toggle("zero", value === 0);
    const [only] = fields.length === 1 ? fields : [];
    setText(
      this.gist,
      only ? t("machine.registers.gist", { purpose, meaning: meaningIn(only, value) }) : purpose,
    );
    if (this.element.open) this.bits.show(fields, value);
  }
}

export class RegistersView implements View {
  readonly element: HTMLElement;

  private readonly groups: RegisterGroup[] = registerGroups(t, this.nameAddress.bind(this));
  private readonly group = new Segments(
    t("machine.registers.group"),
    this.groups.map(({ name }) => name),
    this.showGroup.bind(this),
  );
  private readonly list = element("div", { class: "machine-register-list" });
  private readonly rows = this.groups.map(({ registers }) =>
    registers.map((register) => new RegisterRow(register, this.refresh.bind(this))),
  );

  constructor(private readonly tools: ViewTools) {
    const controls = element("div", { class: "machine-controls" }, this.group.element);
    this.element = element("div", { class: "machine-registers" }, controls, this.list);
    this.showGroup();
    this.list.querySelector("details")?.toggleAttribute("open", true);
  }

  refresh(): void {
    const io = this.tools.machine.peek(regions.io.start, regions.io.size);
    for (const row of this.rows[this.group.chosen] ?? []) row.show(io);
  }

  private showGroup(): void {
    this.list.replaceChildren(...(this.rows[this.group.chosen] ?? []).map((row) => row.element));
    this.refresh();
  }

  private nameAddress(address: number): string {
    const region = regionAt(address);
    if (!region) return "–";
    const register = this.groups
      .flatMap(({ registers }) => registers)
      .find((each) => each.address === address);
    const variable = nameAt(this.tools.machine.memoryObjects(), address);
    return register?.name ?? variable ?? t(`machine.memory.regions.${region.name}`);
  }
}
