// A project in a link, or the offer of a zip in its place.

import type { Projects } from "../../../core/engine/projects.ts";
import { refusalOf } from "../../../core/engine/refusal.ts";
import type { Link } from "../../../core/links/link.ts";
import { filesOf } from "../../../core/project/files.ts";
import { button, element } from "../../common/dom.ts";
import { t } from "../../common/locale.ts";
import { longestAddress } from "../../player/address.ts";
import type { FileOffer, LiveLab, ProjectLinker } from "../../player/live-lab.ts";
import { saveZip } from "./disk.ts";

// The rest of the address needs room too.
const longestPacked = longestAddress - 2000;
// Chat programs and course sites' forms begin to cut text at about this length.
const longestSafe = 30_000;

export class ProjectLinks implements ProjectLinker {
  constructor(
    private readonly lab: LiveLab,
    private readonly projects: Projects,
    private readonly hasGuestRom: () => boolean,
  ) {}

  /** A link that was followed before the workbench had come has left the lab's source empty. */
  unpackWaiting(): void {
    const { session, notice } = this.lab;
    const { project, input } = this.lab.followed();
    const { program, frame } = session.status();
    if (project === undefined || program !== "") return;
    const refusal = refusalOf(() => {
      session.set([["source", this.projects.sourceForLink(project, t)]]);
      session.setRecording(input ?? "");
      session.seek(String(frame));
    });
    if (refusal !== undefined) notice.show([refusal]);
  }

  /** It calls no engine. A project that is too long is left out. */
  packLink(link: Link): Link {
    const source =
      link.reserved.lab === "code" ? new Map(link.parameters).get("source") : undefined;
    const packed = source === undefined ? undefined : this.projects.packed(source);
    if (packed === undefined) return link;
    return {
      reserved: { ...link.reserved, project: packed.length > longestPacked ? undefined : packed },
      parameters: link.parameters.filter(([name]) => name !== "source"),
    };
  }

  offerFile(): FileOffer | undefined {
    const { projects, lab } = this;
    if (this.hasGuestRom()) {
      const words = t("project.romNotInLink");
      return { words, note: element("span", {}, words), isNeeded: true };
    }
    const { program: source = "" } = lab.session.status();
    const count = projects.packed(source)?.length ?? 0;
    if (count <= longestSafe) return undefined;
    const project = { files: filesOf(projects.programIn(source)), title: projects.titleIn(source) };
    const { notice } = this.lab;
    const press = (): void => void saveZip(project).catch(notice.showError.bind(notice));
    const save = button(t("project.actions.save"), press, { class: "save-zip" });
    const isNeeded = count > longestPacked;
    const words = isNeeded
      ? t("project.tooLongForLink")
      : t("project.longLink", { count: count.toLocaleString("en") });
    return { words, note: element("span", {}, words, save), isNeeded };
  }
}
