// A case's arguments, as a teacher writes them, turned into C.

import { firstRangeIn, type Parameter, plainC, type Signature, splitAtCommas } from "./c-text.ts";
import { type Exercise, ExerciseError, mostCases } from "./schema.ts";

const arrayPart = (name: string): RegExp => new RegExp(`\\b${name}\\s*\\[([^\\]]*)\\]`);

/** As a declaration of `name`, in which an array has become a pointer. */
function declared(parameter: Parameter, name: string): string {
  return parameter.declaration
    .replace(arrayPart(parameter.name), `(*${parameter.name})`)
    .replace(new RegExp(`\\b${parameter.name}\\b(?!.*\\b${parameter.name}\\b)`), name);
}

/** Of the parameter, or of what it points to. It is never const, so that it can be filled in. */
function typeOf(parameter: Parameter): string {
  const pointer = declared(parameter, "(*)").replace(/\b(const|register|restrict)\b/g, "");
  return `__typeof__(${parameter.isPointer ? "*" : ""}*(${pointer})0)`;
}

function isText({ declaration }: Parameter): boolean {
  return /^(const\s+)?char(\s+const)?\s*(\*\s*\w+|\s\w+\s*\[[^\]]*\])$/.test(declaration);
}

/** The function that a case calls. */
export interface Called extends Signature {
  /** Whether `{{1, 2}, {3, 4}}`, for a pointer, is two structs, and not one with two inside it. */
  nestsArrays: boolean;
}

/** Braces stand for the struct or the array that the parameter takes, or points to. */
function argumentFor(parameter: Parameter, given: string, signature: Called): string {
  // A function may write to a text that is not const, which a literal does not allow.
  const isBuffer = isText(parameter) && !parameter.declaration.includes("const");
  const value = isBuffer && given.startsWith('"') ? `{${given}}` : given;
  if (!value.startsWith("{")) return value;
  if (!parameter.isPointer) return `(${typeOf(parameter)})${value}`;
  const size = arrayPart(parameter.name).exec(parameter.declaration)?.[1] ?? "";
  const words: string[] = size.match(/\w+/g) ?? [];
  const isVariable = signature.parameters.some(({ name }) => words.includes(name));
  const length = isVariable ? "" : size.replace(/\b(static|const|restrict)\b/g, "");
  const mayNestStruct = !signature.nestsArrays && !parameter.declaration.includes("[");
  const isOneStruct = /^\{\s*\./.test(value) || (mayNestStruct && /^\{\s*\{/.test(value));
  return `(${typeOf(parameter)}[${length}])${isOneStruct ? `{${value}}` : value}`;
}

interface Prepared {
  /** Statements that come before the call. */
  setup: string;
  value: string;
}

/** The room after a text is left without a value. Zeros there would hide a forgotten 0. */
function prepared(parameter: Parameter, given: string, signature: Called): Prepared {
  const [, size, text] = /^\(\s*char\s*\[(.+?)\]\s*\)\s*\{\s*(".*")\s*\}$/.exec(given) ?? [];
  if (size === undefined || text === undefined)
    return { setup: "", value: argumentFor(parameter, given, signature) };
  const room = `__room_${parameter.name}`;
  const fits = `__i < sizeof ${room} && __i < sizeof ${text}`;
  const setup = `char ${room}[${size}]; for (unsigned __i = 0; ${fits}; __i++) ${room}[__i] = ${text}[__i];`;
  return { setup, value: room };
}

/** A range of whole numbers stands for a case with each of them. */
function everyCaseOf(text: string, quote: string): string[] {
  const range = firstRangeIn(text);
  if (!range) return [text];
  const [low, high] = [Number(range.low), Number(range.high)];
  const isWhole = [range.low, range.high].every((end) => /^-?\d+$/.test(end));
  if (!isWhole || high < low) {
    const problem = `in a case, a range goes up from one whole number to another, as in -3..3. Other ranges go under random.`;
    throw new ExerciseError(quote, problem);
  }
  const rest = everyCaseOf(range.after, quote);
  if ((high - low + 1) * rest.length > mostCases)
    throw new ExerciseError(quote, `this makes more than the limit of ${mostCases} cases.`);
  const values = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return values.flatMap((value) => rest.map((after) => `${range.before}${value}${after}`));
}

export interface ListedCase {
  /** As in the YAML. */
  quote: string;
  setup: string;
  arguments: string;
}

export function listedCases(cases: readonly string[], signature: Called): ListedCase[] {
  const { name, parameters } = signature;
  const listed: ListedCase[] = [];
  for (const quote of cases) {
    const text = plainC(quote).replace(new RegExp(`^${name}\\s*\\((.*)\\)\\s*;?$`), "$1");
    for (const each of everyCaseOf(text, quote)) {
      const given = splitAtCommas(each);
      if (!given) throw new ExerciseError(quote, `the brackets of the case ${quote} do not match.`);
      if (given.length !== parameters.length) {
        const problem = `${name} takes ${parameters.length}, and the case “${quote}” has ${given.length}. Put each whole case in quotes, with commas between its arguments.`;
        throw new ExerciseError(quote, `the number of arguments is wrong: ${problem}`);
      }
      const list = parameters.map((one, index) => prepared(one, given[index] ?? "", signature));
      const setup = list.map((argument) => argument.setup).join("");
      const values = list.map(({ value }) => value).join(", ");
      const isListedByItself = each !== text && cases.includes(each);
      if (!isListedByItself) listed.push({ quote, setup, arguments: values });
    }
    if (listed.length > mostCases)
      throw new ExerciseError(quote, `there are more than the limit of ${mostCases} cases.`);
  }
  return listed;
}

function withRangesDrawn(given: string): string {
  let text = plainC(given);
  for (let range = firstRangeIn(text); range; range = firstRangeIn(text)) {
    if (range.low === "" || range.high === "")
      throw new ExerciseError(given, `a range needs both of its ends, as in 1..240.`);
    text = `${range.before}__between(${range.low}, ${range.high})${range.after}`;
  }
  return text;
}

function randomArray(parameter: Parameter, length: string, each: string): string {
  const { name } = parameter;
  const type = typeOf(parameter);
  const value = withRangesDrawn(each);
  const element = `(${type})${value.startsWith("{") ? value : `{${value}}`}`;
  const ending = isText(parameter) ? 1 : 0;
  return [
    `int __length_${name} = ${withRangesDrawn(length)};`,
    `${type} ${name}[__length_${name} + ${ending}];`,
    `for (int __i = 0; __i < __length_${name}; __i++) ${name}[__i] = ${element};`,
    ending > 0 ? `${name}[__length_${name}] = 0;` : "",
  ].join(" ");
}

export interface RandomStep {
  quote: string;
  statement: string;
}

/** They declare each parameter, and any other names that later ranges use. */
export function randomSteps(
  random: NonNullable<Exercise["random"]>,
  signature: Called,
): RandomStep[] {
  const entries = Object.entries(random).map(([key, value]) => [plainC(key), value] as const);
  const missing = signature.parameters.find(({ name }) => !entries.some(([key]) => key === name));
  if (missing) {
    const problem = `random gives no value to “${missing.name}”. Each parameter needs a range or a constant.`;
    throw new ExerciseError("random:", problem);
  }

  return entries.map(([name, written]) => {
    const parameter = signature.parameters.find((each) => each.name === name);
    const quote = `${name}:`;
    if (Array.isArray(written) && parameter?.isPointer) {
      const problem = `“${name}” is an array or a pointer. Give it length and each, or C in quotes, such as "{0..9, 0..9}".`;
      throw new ExerciseError(quote, problem);
    }
    const value = Array.isArray(written) ? written.join("..") : written;
    if (typeof value !== "string") {
      if (!parameter?.isPointer)
        throw new ExerciseError(quote, `length and each are for an array, and “${name}” is not.`);
      return { quote, statement: randomArray(parameter, value.length, value.each) };
    }
    const drawn = withRangesDrawn(value);
    const made = parameter ? prepared(parameter, drawn, signature) : { setup: "", value: drawn };
    const variable = parameter ? declared(parameter, name) : `__auto_type ${name}`;
    const statement = `${made.setup}${variable} = ${made.value};`;
    return { quote: value === written ? value : quote, statement };
  });
}
