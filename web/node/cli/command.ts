// What a command declares, and how the words of a command line are read against that.

import { parseArgs } from "node:util";
import { UsageError } from "../source-file.ts";

/** `list` may be given several times. */
type OptionKind = "text" | "flag" | "list";
type Options = Record<string, OptionKind>;

interface ValueOf {
  text: string;
  flag: boolean;
  list: string[];
}

type Values<Declared extends Options> = { [Name in keyof Declared]?: ValueOf[Declared[Name]] };

export interface Command<Declared extends Options = Options> {
  /** How many folders it takes, at most. */
  folders: number;
  options: Declared;
  run(folders: string[], options: Values<Declared>): Promise<void> | void;
}

/** Gives `run` the types of the options. */
export function command<const Declared extends Options>(declared: Command<Declared>): Command {
  return declared;
}

export interface CommandLine {
  words: string[];
  options: Values<Options>;
}

/** Takes the options of every command, since they may come before its name. */
export function readCommandLine(commands: Command[], usage: string): CommandLine {
  const declared = commands.flatMap(({ options }) => Object.entries(options));
  const options = declared.map(([name, kind]) => {
    const type = kind === "flag" ? "boolean" : "string";
    return [name, { type, multiple: kind === "list" }] as const;
  });
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: {
        ...Object.fromEntries(options),
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
    return { words: positionals, options: values };
  } catch (error) {
    throw new UsageError(`${error instanceof Error ? error.message : ""}\n\n${usage}`, {
      cause: error,
    });
  }
}
