// As much reading of C as it takes to write a call. The compiler checks the rest.

const literal = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const literalOrComment = new RegExp(`${literal.source}|//.*|/\\*[^]*?\\*/`, "g");

/** Of the same length, with nothing in a literal or a comment that could be taken for syntax. */
export function masked(text: string): string {
  return text.replace(literalOrComment, (found) =>
    (found.startsWith("/") ? " " : "_").repeat(found.length),
  );
}

/** 1〜9 can only be a range, since C's ~ never follows a name or a number. */
function withDots(text: string): string {
  const mask = masked(text);
  return text.replace(/〜|(?<=\w\s{0,9})~/g, (found, at: number) =>
    mask[at] === found ? ".." : found,
  );
}

/** Without comments, and with the full-width characters of a Japanese keyboard made plain. */
export function plainC(text: string): string {
  const pieces = new RegExp(`(${literalOrComment.source})|[^\\x00-\\x7F]`, "g");
  const plain = text.replace(pieces, (found, kept?: string) => {
    if (kept !== undefined) return kept.startsWith("/") ? " " : kept;
    return { "−": "-", "、": "," }[found] ?? found.normalize("NFKC");
  });
  return withDots(plain)
    .replace(/\s*\n\s*/g, " ")
    .trim();
}

/** From `start`, in steps of 1 or -1: the first of `stops` outside brackets, or the end of those around. */
function scan(mask: string, start: number, step: 1 | -1, stops: string): number {
  const [opening, closing] = step > 0 ? ["([{", ")]}"] : [")]}", "([{"];
  let depth = 0;
  for (let at = start; ; at += step) {
    const character = mask[at];
    if (character === undefined) return at;
    if (depth === 0 && (closing + stops).includes(character)) return at;
    depth += Number(opening.includes(character)) - Number(closing.includes(character));
  }
}

/** Undefined if its brackets do not match. */
export function splitAtCommas(list: string): string[] | undefined {
  const mask = masked(list);
  const count = (brackets: RegExp): number => mask.match(brackets)?.length ?? 0;
  if (count(/[([{]/g) !== count(/[)\]}]/g)) return undefined;
  const items: string[] = [];
  for (let start = 0; list.slice(start).trim() !== "";) {
    const end = scan(mask, start, 1, ",");
    items.push(list.slice(start, end).trim());
    start = end + 1;
  }
  return items;
}

export interface Range {
  before: string;
  low: string;
  high: string;
  after: string;
}

/** The first `low..high`. Each end reaches to the next comma or bracket around it. */
export function firstRangeIn(text: string): Range | undefined {
  const mask = masked(text);
  const dots = mask.search(/(?<!\.)\.\.(?!\.)/);
  if (dots < 0) return undefined;
  const start = scan(mask, dots - 1, -1, ",=") + 1;
  const end = scan(mask, dots + 2, 1, ",");
  return {
    before: text.slice(0, start) + (/^\s*/.exec(text.slice(start))?.[0] ?? ""),
    low: text.slice(start, dots).trim(),
    high: text.slice(dots + 2, end).trim(),
    after: text.slice(end),
  };
}

export interface Parameter {
  name: string;
  /** Such as `const int values[]`. */
  declaration: string;
  /** Arrays too. */
  isPointer: boolean;
}

export interface Signature {
  name: string;
  /** What comes before the name. */
  result: string;
  parameters: Parameter[];
  text: string;
}

const typeWords =
  /^(void|char|short|int|long|float|double|signed|unsigned|_?[bB]ool|const|volatile)$/;

/** Undefined if it has no name. */
function readParameter(declaration: string): Parameter | undefined {
  const named = /\(\s*\*\s*(\w+)\s*\)/.exec(declaration);
  const [, type = "", last] = /^([^[]*?[\s*])(\w+)\s*(?:\[.*)?$/.exec(declaration) ?? [];
  const isTypeAlone = /^(const|struct|union|enum|\s)*$/.test(type) || typeWords.test(last ?? "");
  const name = named?.[1] ?? (isTypeAlone ? undefined : last);
  if (name === undefined) return undefined;
  return { name, declaration, isPointer: /[*[]/.test(declaration) };
}

/** A text says what is wrong with it. */
export function readSignature(given: string): Signature | string {
  const text = plainC(given).replace(/\s*;$/, "");
  const [, before, name, list] = /^([\w\s*]*[\s*])(\w+)\s*\((.*)\)$/.exec(text) ?? [];
  const declarations = splitAtCommas(list ?? "");
  if (before === undefined || name === undefined || !declarations)
    return "give the function’s first line, as in: int wrap_x(int x, int width)";
  const parameters: Parameter[] = [];
  for (const declaration of declarations.filter((each) => each !== "void")) {
    const parameter = readParameter(declaration);
    if (!parameter)
      return `the parameter “${declaration}” needs a name, for a failing case to use.`;
    parameters.push(parameter);
  }
  const result = before.replace(/\b(static|inline|extern)\b/g, "").trim();
  return { name, result, parameters, text };
}

/** The first line of the last function that the code defines. */
export function lastFunctionIn(code: string): string | undefined {
  const mask = masked(code).replace(/^\s*#.*/gm, (line) => ";".repeat(line.length));
  let head: string | undefined;
  for (let start = 0; start < mask.length;) {
    const found = /[;{]/.exec(mask.slice(start));
    if (!found) break;
    const end = start + found.index;
    if (found[0] === "{" && /\)\s*$/.test(mask.slice(start, end))) head = code.slice(start, end);
    start = (found[0] === "{" ? scan(mask, end + 1, 1, "") : end) + 1;
  }
  return head;
}
