import type { Edit, Session } from "../engine/session.ts";

/** Those of the open lab's parameters that a short link can leave out. */
export function namesAtDefault(session: Session, parameters: readonly Edit[]): Set<string> {
  const defaults = new Map(
    session.lab().parameters.map((parameter) => [parameter.name, parameter.default]),
  );
  const isDefault = ([name, text]: Edit): boolean =>
    // With no source, the playground would open the reader's own program.
    name !== "source" &&
    (defaults.get(name) === text || defaults.get(name) === session.readNumber(text, false));
  return new Set(parameters.filter(isDefault).map(([name]) => name));
}
