import type { LabDescription } from "../bridge/shapes.ts";
import { refusalOf } from "../engine/refusal.ts";
import type { Edit, Session } from "../engine/session.ts";
import { matchLanguage } from "../text/language.ts";
import type { Translate } from "../text/messages.ts";
import { isCutOff, type Link, linkVersion, type ReservedKey } from "./link.ts";
import { knownOptions, knownParts, type PartKind, type Parts } from "./parts.ts";

export const themes = ["light", "dark", "auto"] as const;
export type Theme = (typeof themes)[number];

/** The part of a link that is for the page and not for the engine. */
export interface Presentation extends Parts {
  theme?: Theme;
}

export interface AppliedLink extends Presentation {
  problems: string[];
}

const mostParameters = 100;
const yes = ["", "1", "true", "yes"];
const no = ["0", "false", "no"];

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

export function isYes(text: string): boolean {
  return yes.includes(folded(text));
}

/** HTML lowers the case of an attribute's name. One that the lab does not have stays as it is. */
export function declaredName({ parameters }: LabDescription, typed: string): string {
  return parameters.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name ?? typed;
}

class LinkReader {
  readonly problems: string[] = [];
  private readonly t: Translate;

  constructor(
    private readonly session: Session,
    private readonly link: Link,
  ) {
    this.t = session.locale.t;
  }

  /** Returns whether the engine accepted it. */
  attempt(action: () => void): boolean {
    const refusal = refusalOf(action);
    if (refusal !== undefined) this.problems.push(refusal);
    return refusal === undefined;
  }

  /** Passes the key's value, if the link has one, to the engine. */
  pass(key: ReservedKey, use: (value: string) => void): void {
    const value = this.link.reserved[key];
    if (value === undefined) return;
    this.attempt(() => {
      use(value);
    });
  }

  refuse(key: ReservedKey, value: string, allowed: readonly string[]): void {
    this.problems.push(
      this.t("link.notOneOf", { key, value: value.slice(0, 40), allowed: allowed.join(", ") }),
    );
  }

  checkVersionAndLanguage(): void {
    const { v, lang } = this.link.reserved;
    if (v !== undefined && Number(folded(v)) > linkVersion) {
      this.problems.push(this.t("link.newerVersion", { version: v.slice(0, 40) }));
    } else if (v !== undefined && Number(folded(v)) !== linkVersion) {
      this.refuse("v", v, [String(linkVersion)]);
    }
    const { languages } = this.session.locale;
    if (lang !== undefined && !matchLanguage(lang, languages)) this.refuse("lang", lang, languages);
  }

  openLab(): void {
    const firstLab = this.session.labs[0]?.name ?? "";
    const isOpen = this.attempt(() => {
      this.session.open(this.link.reserved.lab ?? firstLab);
    });
    if (!isOpen) this.session.open(firstLab);
    if (this.link.parameters.length > mostParameters) {
      this.problems.push(this.t("link.tooManyParameters", { most: mostParameters }));
    }
    const lab = this.session.lab();
    const edits = this.link.parameters.slice(0, mostParameters);
    this.setParameters(edits.map(([name, text]) => [declaredName(lab, name), text]));
  }

  private setParameters(edits: Edit[]): void {
    const allAtOnce = refusalOf(() => {
      this.session.set(edits);
    });
    if (allAtOnce === undefined) return;
    for (const edit of edits) {
      this.attempt(() => {
        this.session.set([edit]);
      });
    }
  }

  isPaused(): boolean {
    const { paused = "0" } = this.link.reserved;
    if (![...yes, ...no].includes(folded(paused))) this.refuse("paused", paused, ["1", "0"]);
    return isYes(paused);
  }

  theme(): Theme | undefined {
    const { theme } = this.link.reserved;
    if (theme === undefined) return undefined;
    const known = themes.find((name) => name === folded(theme));
    if (!known) this.refuse("theme", theme, themes);
    return known;
  }

  parts(kind: PartKind): string[] | undefined {
    const text = this.link.reserved[kind] ?? "all";
    if (["all", ...yes].includes(folded(text))) return undefined;
    if (["none", ...no].includes(folded(text))) return [];

    const lab = this.session.lab();
    const known = knownParts(lab, kind);
    const options = kind === "controls" ? knownOptions(lab) : [];
    const listed = text.normalize("NFKC").split(",", mostParameters);
    const names = listed.map((name) => name.trim()).filter((name) => name !== "");
    const offered = names.filter((name) => known.includes(name) || options.includes(name));
    for (const name of names.filter((each) => !offered.includes(each))) {
      const ofChoice = options.filter((option) => option.startsWith(name.replace(/:.*/, ":")));
      const isOption = name.includes(":") && ofChoice.length > 0;
      this.refuse(kind, name, isOption ? ofChoice : ["all", "none", ...known]);
    }
    return offered.length > 0 ? offered : undefined;
  }
}

/** Puts the session into the link's state. What is wrong is reported, and the rest still applies. */
export function applyLink(session: Session, link: Link): AppliedLink {
  const reader = new LinkReader(session, link);
  const { t } = session.locale;
  if (isCutOff(link)) reader.problems.push(t("link.cutOff"));
  reader.checkVersionAndLanguage();
  reader.openLab();

  // Until the workbench has come, there is nothing to unpack it. The editor then does so.
  reader.pass("project", (packed) => {
    session.set([["source", session.projects?.sourceForLink(packed, t) ?? ""]]);
  });
  reader.pass("write", (exercise) => {
    session.setCode(exercise, link.reserved.code ?? "");
  });
  if (link.reserved.code !== undefined && link.reserved.write === undefined) {
    reader.problems.push(t("link.codeWithoutWrite"));
  }
  reader.pass("rate", session.setRate.bind(session));
  reader.pass("input", session.setRecording.bind(session));
  reader.pass("frame", session.seek.bind(session));
  session.setPlaying(!reader.isPaused());
  reader.pass("until", session.pauseAt.bind(session));

  return {
    theme: reader.theme(),
    controls: reader.parts("controls"),
    figures: reader.parts("figures"),
    captions: reader.parts("captions"),
    problems: reader.problems,
  };
}

/** Goes straight to where the link would come to rest, and pauses there. */
export function settledLink(link: Link): Link {
  const { until, frame, ...rest } = link.reserved;
  return { ...link, reserved: { ...rest, frame: until ?? frame, paused: "1" } };
}
