// Which of the compiler's definitions a name means at some place, for going to it and completing it.

import type { CodeDefinition } from "../bridge/shapes.ts";
import { type Files, perFile } from "./files.ts";
import { extensionOf, includedFile, includesIn } from "./paths.ts";

export interface Scope {
  files: Files;
  file: string;
  line: number;
  /** What stands before the name on its line. */
  before: string;
}

// The definitions are from the last run, and lines may have been typed since.
const linesOfSlack = 3;

const includesOf = perFile((content) => (typeof content === "string" ? includesIn(content) : []));

/** The file, and all that it includes. */
function filesSeenFrom({ files, file }: Scope): Set<string> {
  const includes = includesOf(files);
  const seen = new Set([file]);
  for (const path of seen) {
    for (const name of includes.get(path) ?? []) seen.add(includedFile(files, path, name) ?? file);
  }
  return seen;
}

/** A lower rank hides a higher one. Undefined for a name that cannot be used there. */
function rankOf(definition: CodeDefinition, scope: Scope, seen: Set<string>): number | undefined {
  const { file, line, lastLine, isPrivate } = definition;
  if (lastLine !== 0) {
    if (file !== scope.file || scope.line < line || scope.line > lastLine + linesOfSlack)
      return undefined;
    return scope.line <= lastLine ? 0 : 4;
  }
  if (line === 0) return 6;
  if (file === scope.file) return 1;
  if (seen.has(file)) return 2;
  if (!isPrivate) return 3;
  // A header may lean on whatever was included before it.
  return extensionOf(scope.file) === "c" ? undefined : 5;
}

/** Each name once, the nearest first. */
function nearest(definitions: readonly CodeDefinition[], scope: Scope): CodeDefinition[] {
  const seen = filesSeenFrom(scope);
  const ranked = definitions
    .flatMap((definition) => {
      const rank = rankOf(definition, scope, seen);
      return rank === undefined ? [] : [{ definition, rank }];
    })
    .sort((one, other) => one.rank - other.rank || other.definition.line - one.definition.line);
  const byName = new Map<string, CodeDefinition>();
  for (const { definition } of ranked) {
    if (!byName.has(definition.name)) byName.set(definition.name, definition);
  }
  return [...byName.values()];
}

export function isAfterDot(before: string): boolean {
  return /(\.|->)\s*$/.test(before);
}

/** The text without the […] and (…) at its end: `a[b[i]]` and `a(b, c)` both give `a`. */
function withoutSuffixes(text: string): string {
  let depth = 0;
  for (let end = text.length; end > 0; end--) {
    const character = text.charAt(end - 1);
    if (")]".includes(character)) depth++;
    else if (depth > 0 && "([".includes(character)) depth--;
    else if (depth === 0 && character.trim() !== "") return text.slice(0, end);
  }
  return "";
}

/** The members of the struct before the . or ->, or of every struct if that is not known. */
function membersAt(definitions: readonly CodeDefinition[], scope: Scope): CodeDefinition[] {
  const members = definitions.filter(({ kind }) => kind === "member");
  const operand = withoutSuffixes(scope.before.trimEnd().replace(/(\.|->)$/, ""));
  const owner = /\b\w+$/.exec(operand);
  if (!owner) return members;
  const outer = { ...scope, before: operand.slice(0, owner.index) };
  const { detail = "" } = definitionOf(definitions, outer, owner[0]) ?? {};
  // A function's parameters, and the struct that a member is in, say nothing of its value.
  const typeNames = new Set(detail.split(/ in |\(/)[0]?.match(/\w+/g));
  // A struct's members go by its tag or by its typedef, and the variable may have the other.
  for (const { kind, name, detail: meaning } of definitions) {
    const tag = kind === "type" ? /\b(?:struct|union) (\w+)/.exec(meaning)?.[1] : undefined;
    if (tag !== undefined && (typeNames.has(tag) || typeNames.has(name)))
      typeNames.add(tag).add(name);
  }
  const own = members.filter((member) =>
    typeNames.has(/ in .*?(\w+)$/.exec(member.detail)?.[1] ?? ""),
  );
  return own.length > 0 ? own : members;
}

function candidates(definitions: readonly CodeDefinition[], scope: Scope): CodeDefinition[] {
  if (isAfterDot(scope.before)) return membersAt(definitions, scope);
  const isTag = /\b(struct|union|enum)\s+$/.test(scope.before);
  return definitions.filter(({ kind }) => (isTag ? kind === "type" : kind !== "member"));
}

/** The names that could be written there. */
export function namesAt(definitions: readonly CodeDefinition[], scope: Scope): CodeDefinition[] {
  return nearest(candidates(definitions, scope), scope);
}

export function definitionOf(
  definitions: readonly CodeDefinition[],
  scope: Scope,
  name: string,
): CodeDefinition | undefined {
  const isNamed = (definition: CodeDefinition): boolean => definition.name === name;
  const [visible] = nearest(candidates(definitions, scope).filter(isNamed), scope);
  return visible ?? definitions.find((each) => isNamed(each) && each.lastLine === 0);
}
