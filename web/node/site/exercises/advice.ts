// The compiler speaks of C, where a teacher has to change the YAML. These say how.

import type { CodeError } from "../../../core/bridge/shapes.ts";
import { fnvHash } from "../../../core/stored/fingerprint.ts";
import type { Piece } from "./harness.ts";
import type { Exercise } from "./schema.ts";

const undeclared = ["checker.undeclared", "checker.misspelled"];
const needsHeader = ["checker.needsHeader", "parser.needsGbaHeader", "parser.needsGbaOrTypedef"];

function isOneOf({ key }: CodeError, keys: string[]): boolean {
  return keys.some((each) => fnvHash(each) === key);
}

export function explainCompileError(fault: CodeError, piece: Piece, exercise: Exercise): string {
  const { message, subject } = fault;
  const isDrawn = piece.name === "random" && Object.hasOwn(exercise.random ?? {}, subject);
  if (isDrawn && isOneOf(fault, undeclared))
    return `“${subject}” is used above the line that gives it. Move that line up.`;
  return isOneOf(fault, needsHeader) && piece.name !== "declarations"
    ? `${message} What declarations includes, every piece of C has.`
    : message;
}

export function explainStop(fault: CodeError): string {
  // An array with no name, as a case's text is, goes by its type.
  const isPastText = isOneOf(fault, ["vm.outsideArray"]) && fault.subject.startsWith("char[");
  return isPastText
    ? `${fault.message} A text in quotes is just that long. (char[32]){""} has room to spare.`
    : fault.message;
}
