// A prediction, as people type one: "x = 90 px", "0x14D", "32%" or "pi/4".

import jsep from "jsep";
import type { Session } from "../engine/session.ts";
import type { PredictCheck } from "./task-check.ts";

export type TypedAnswer =
  | { kind: "number"; value: number }
  | { kind: "not-a-number" }
  /** As "2,048" is. */
  | { kind: "ambiguous"; decimal: number; thousands: number };

const opening = /^(\p{L}+\s*[=≈]|[=≈~約]|about|およそ)\s*/iu;
const unit =
  /\s*([°%度個回点歩倍]|ピクセル|フレーム|サイクル|px|fps|deg|(pixel|ball|frame|degree|tap|cycle|step|point|unit|time)s?)$/i;
const hasComma = /^[-−+]?[1-9]\d{0,2},\d{3}$/;

const operations: Partial<Record<string, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

function valueOf(node: jsep.Expression | undefined): number {
  const known = node as jsep.CoreExpression | undefined;
  switch (known?.type) {
    case "Literal":
      return typeof known.value === "number" ? known.value : NaN;
    case "Identifier":
      return known.name === "pi" ? Math.PI : NaN;
    case "UnaryExpression":
      return operations[known.operator]?.(0, valueOf(known.argument)) ?? NaN;
    case "BinaryExpression":
      return operations[known.operator]?.(valueOf(known.left), valueOf(known.right)) ?? NaN;
    case "CallExpression": {
      const isRoot = known.callee.name === "sqrt" && known.arguments.length === 1;
      return isRoot ? Math.sqrt(valueOf(known.arguments[0])) : NaN;
    }
    default:
      return NaN;
  }
}

/** The four operations, brackets, π and square roots. NaN for anything else. */
function worked(text: string): number {
  const inC = text
    .toLowerCase()
    .replaceAll("π", "pi")
    .replace(/[×·]/g, "*")
    .replaceAll("÷", "/")
    .replaceAll("−", "-")
    .replace(/√\s*([\d.]+)/g, "sqrt($1)")
    .replaceAll("√", "sqrt")
    .replace(/(\d|\))\s*(?=pi|sqrt|\()/g, "$1*");
  try {
    return valueOf(jsep(inC));
  } catch {
    return NaN;
  }
}

export function isLargeAndWhole(expected: number): boolean {
  return Number.isInteger(expected) && Math.abs(expected) >= 1000;
}

export function readAnswer(typed: string, check: PredictCheck, session: Session): TypedAnswer {
  const plain = typed.normalize("NFKC").trim();
  const text = plain.replace(opening, "").replace(unit, "");
  const hasThousands = isLargeAndWhole(check.expected);
  if (hasComma.test(text) && !hasThousands) {
    const [decimal, thousands] = [session.readNumber(text, false), session.readNumber(text, true)];
    return { kind: "ambiguous", decimal, thousands };
  }

  // Raw values and masks are often worked out in hexadecimal or binary.
  const isAsInC = /^0(x[\da-f]+|b[01]+)$/i.test(text);
  const read = isAsInC ? Number(text) : session.readNumber(text, hasThousands);
  // NFKC has made "2²" into "22", and "1½" into "11⁄2".
  const hasRaisedDigit = /\d[\p{No}]/u.test(typed);
  const value = Number.isNaN(read) ? worked(text) : read;
  if (hasRaisedDigit || !Number.isFinite(value)) return { kind: "not-a-number" };
  const isPercentage = check.isShare && (value > 1 || plain.endsWith("%"));
  return { kind: "number", value: isPercentage ? value / 100 : value };
}
