// Where YAML reads an author's words as its own syntax. C is full of &, *, ! and #.

import { type Document, isAlias, isPair, isScalar, type Scalar, visit } from "yaml";

export interface Trap {
  offset: number;
  problem: string;
}

export const quotingAdvice =
  "Put the whole text in 'single quotes' if it has “: ” or “ #” in it, or begins with a symbol.";

function syntaxTrap(document: Document, text: string): Trap | undefined {
  const [error] = document.errors;
  if (!error) return undefined;
  const [offset] = error.pos;
  const line = text.slice(text.lastIndexOf("\n", offset) + 1);
  // Such as a case that begins with an array or a string.
  const [, entry] = /^ *- +([{["'](?!.*: ).*[}\]"'] *,.*)/.exec(line) ?? [];
  if (entry !== undefined) {
    const quoted = entry.includes('"') ? `'${entry.replaceAll("'", "''")}'` : `"${entry}"`;
    return { offset, problem: `put it in quotes, or YAML cannot read it: - ${quoted}` };
  }
  const problem = /^ *[\t\u3000]/.test(line)
    ? "indent with plain spaces, not with tabs or full-width ones."
    : `YAML cannot read this line (${error.message}). Check its indent. ${quotingAdvice}`;
  return { offset, problem };
}

/** The keys whose values are read by students. */
const proseKeys =
  /^(title|summary|planned|question|hints|solution|why|text|unmet|term|meaning|en|ja)$/;

/** A comment may follow a name or a number. After a sentence it may as well be the rest of it. */
function cutsText({ type, comment, source = "" }: Scalar, parents: readonly unknown[]): boolean {
  if (type !== "PLAIN" || comment == null) return false;
  const key = String(parents.findLast(isPair)?.key);
  const isSentence = proseKeys.test(key) || (source.includes(" ") && key !== "lessons");
  // A real comment has a space after its #.
  return isSentence || /^\S/.test(comment);
}

/** What YAML would silently take out of a text. */
function lostText(document: Document): Trap | undefined {
  const [anchors, aliases] = [new Set<string>(), new Set<string>()];
  visit(document, { Alias: (_, { source }) => void aliases.add(source) });

  let trap: Trap | undefined;
  visit(document, {
    Node(_, node, parents) {
      let lost: string | undefined;
      if (node.anchor) anchors.add(node.anchor);
      if (isAlias(node) && !anchors.has(node.source)) lost = `*${node.source}`;
      else if (node.anchor && !aliases.has(node.anchor)) lost = `&${node.anchor}`;
      else if (node.tag?.startsWith("!")) lost = node.tag;
      else if (isScalar(node) && cutsText(node, parents)) lost = `#${node.comment ?? ""}`;
      if (lost === undefined) return undefined;

      const problem = `YAML would not keep “${lost}” as text. ${quotingAdvice}`;
      trap = { offset: node.range?.[0] ?? 0, problem };
      return visit.BREAK;
    },
  });
  return trap;
}

export function findTrap(document: Document, text: string): Trap | undefined {
  return syntaxTrap(document, text) ?? lostText(document);
}
